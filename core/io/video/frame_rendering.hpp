// Applies the operations of `core/render` to the planes of a video frame. No other sample changes.
#pragma once

#include <span>

#include "core/io/image/decode.hpp"
#include "core/io/image/video_frame.hpp"
#include "core/render/blur.hpp"

namespace detect::io {

/// Converts an image with `color`, such as a page. Transparent pixels become white.
VideoFrame to_video_frame(const DecodedImage& image, const Timing& timing);
VideoFrame copy_frame(const VideoFrame& frame);

/// `regions` are in the coordinates of `frame.display_size`.
void blur_regions(VideoFrame& frame, std::span<const render::BlurRegion> regions, render::BlurStyle style);
/// A box's label includes its track ID, and each track has its own color.
void draw_boxes(VideoFrame& frame, std::span<const postprocess::Detection> boxes);
void fill_black(VideoFrame& frame);

}  // namespace detect::io
