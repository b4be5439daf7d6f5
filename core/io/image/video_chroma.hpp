#pragma once

#include <array>

#include "core/io/image/decode.hpp"
#include "core/io/image/video_frame.hpp"

namespace detect::io {

/// The chroma planes of a video frame as they are stored, reduced to 8 bits.
struct StoredChroma {
  std::array<ImageView, 2> planes;  ///< Cb and Cr.
  Size luma_size;                   ///< Of the stored frame.
  PlaneLayout layout;
  VideoColors colors;
};

/// Sets `cb` and `cr` of `image` to match its `gray` and `orientation`, and converts them to full-range
/// BT.601.
void add_video_chroma(DecodedImage& image, const StoredChroma& stored, const Allocate& allocate);

}  // namespace detect::io
