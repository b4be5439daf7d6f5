#include "core/io/video/frame_rendering.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>
#include <vector>

#include "core/render/draw.hpp"
#include "core/render/padded_box.hpp"

namespace detect::io {
namespace {

/// Calls `function` with the view and the index of each plane.
template <class Function>
void for_each_plane(VideoFrame& frame, const Function& function) {
  std::visit(
      [&](auto& planes) {
        for (int i = 0; i < std::ssize(planes); ++i) function(planes[i].view(), i);
      },
      frame.planes);
}

/// All the samples of a plane that `region` touches.
render::BlurRegion scale_to_plane(const render::BlurRegion& region, const VideoFrame& frame, int plane) {
  const int step_x = plane > 0 ? 1 << frame.layout.shift_x : 1;
  const int step_y = plane > 0 ? 1 << frame.layout.shift_y : 1;
  return region.scale(1.0 * frame.size().width / frame.display_size.width / step_x,
                      1.0 * frame.size().height / frame.display_size.height / step_y);
}

template <class Sample>
void fill_plane(View<Sample> plane, const Rect& box, int value) {
  const Rect clipped = intersect(box, whole(plane.size));
  if (clipped.size().empty()) return;
  for (int y = clipped.y; y < clipped.bottom(); ++y)
    std::fill_n(plane.row(y) + clipped.x, clipped.width, value);
}

/// Composites a gray, RGB or RGBA image of the luma's size over the frame. `white` is the signal level of its
/// white.
void composite_image(VideoFrame& frame, ImageView image, float white) {
  const ColorMatrix matrix(frame);
  const int channels = image.channels;
  const int step = channels < 3 ? 0 : 1;
  const float gain = white / 255;
  for_each_plane(frame, [&]<class Sample>(View<Sample> plane, int index) {
    const int shift_x = index > 0 ? frame.layout.shift_x : 0;
    const int shift_y = index > 0 ? frame.layout.shift_y : 0;
    for (int y = 0; y < plane.size.height; ++y) {
      for (int x = 0; x < plane.size.width; ++x) {
        const uint8_t* pixel = image.row(y << shift_y) + (x << shift_x) * channels;
        const float opacity = channels == 4 ? static_cast<float>(pixel[3]) / 255 : 1;
        if (opacity == 0) continue;
        const float color_sample =
            matrix.to_samples({gain * pixel[0], gain * pixel[step], gain * pixel[2 * step]})[index];
        Sample& sample = plane.row(y)[x];
        sample = static_cast<Sample>(std::min<long>(
            std::lround(std::lerp(1.0F * sample, color_sample, opacity)), (1 << frame.layout.depth) - 1));
      }
    }
  });
}

}  // namespace

VideoFrame to_video_frame(const DecodedImage& image, const Timing& timing) {
  constexpr int kSrgbTransfer = 13;
  constexpr int kBt601Matrix = 6;
  std::vector<Image> planes;
  for (const int white : {235, 128, 128})
    std::ranges::fill(planes.emplace_back(image.color.size()).samples(), white);
  VideoFrame frame = {.planes = std::move(planes),
                      .layout = {.shift_x = 0, .shift_y = 0},
                      .colors = {VideoColors::kBt709, kSrgbTransfer, kBt601Matrix},
                      .display_size = image.color.size(),
                      .timing = timing,
                      .wraps = image.wraps};
  composite_image(frame, image.color.view(), 1);
  return frame;
}

VideoFrame copy_frame(const VideoFrame& frame) {
  const auto copy_planes = []<class Sample>(const std::vector<Raster<Sample>>& planes) -> VideoFrame::Planes {
    std::vector<Raster<Sample>> copies;
    copies.reserve(planes.size());
    for (const Raster<Sample>& plane : planes) copies.push_back(Raster<Sample>::copy_of(plane.view()));
    return copies;
  };
  return {std::visit(copy_planes, frame.planes),
          frame.layout,
          frame.colors,
          frame.pixel_aspect,
          frame.display_size,
          frame.field_order,
          frame.timing,
          frame.passthrough,
          frame.summary,
          frame.wraps};
}

void blur_regions(VideoFrame& frame, std::span<const render::BlurRegion> regions, render::BlurStyle style) {
  for_each_plane(frame, [&](auto plane, int index) {
    for (const render::BlurRegion& region : regions)
      render::blur_regions(plane, std::array{scale_to_plane(region, frame, index)}, style,
                           frame.get_black_level(index));
  });
}

void draw_boxes(VideoFrame& frame, std::span<const postprocess::Detection> boxes) {
  if (boxes.empty()) return;
  std::vector<postprocess::Detection> labeled(boxes.begin(), boxes.end());
  for (postprocess::Detection& detection : labeled) {
    detection.box =
        render::clip_to_image(scale_to_plane({to_box(detection.box)}, frame, 0).box, frame.size());
    if (detection.track) detection.label += std::format(" #{}", *detection.track);
  }
  Image overlay(frame.size(), 4);
  std::ranges::fill(overlay.bytes(), 0);
  // In HDR, the peak signal is too bright. These are the levels of reference white in ITU-R BT.2408.
  const int transfer = frame.colors.transfer;
  const float white = transfer == VideoColors::kPq ? 0.58F : transfer == VideoColors::kHlg ? 0.75F : 1;
  composite_image(frame, render::draw_detections(overlay.view(), labeled).view(), white);
}

void fill_black(VideoFrame& frame) {
  for_each_plane(frame, [&](auto plane, int index) {
    fill_plane(plane, whole(plane.size), frame.get_black_level(index));
  });
}

}  // namespace detect::io
