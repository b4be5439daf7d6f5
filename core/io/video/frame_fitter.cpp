#include "core/io/video/frame_fitter.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <span>

#include "core/operators/resize.hpp"

namespace detect::io::video {
namespace {

using FloatPlanes = std::vector<Raster<float>>;

/// The region of a plane that a frame of `source_size` fills in a display of `target_size`.
Rect compute_letterbox(Size plane_size, Size source_size, Size target_size) {
  const double relative_aspect =
      1.0 * source_size.width * target_size.height / source_size.height / target_size.width;
  const int width =
      std::max(1, static_cast<int>(std::lround(plane_size.width * std::min(relative_aspect, 1.0))));
  const int height =
      std::max(1, static_cast<int>(std::lround(plane_size.height / std::max(relative_aspect, 1.0))));
  return {(plane_size.width - width) / 2, (plane_size.height - height) / 2, width, height};
}

Raster<float> resize_plane(Raster<float> plane, Size size) {
  if (plane.size() == size) return plane;
  Raster<float> resized(size);
  operators::resize(plane.view(), resized.view());
  return resized;
}

FloatPlanes to_float_planes(const VideoFrame& frame) {
  FloatPlanes planes;
  const auto convert = [&](const auto& source_planes) {
    for (const auto& plane : source_planes)
      std::ranges::copy(plane.samples(), planes.emplace_back(plane.size()).row(0));
  };
  std::visit(convert, frame.planes);
  return planes;
}

void convert_range(FloatPlanes& planes, const VideoFrame& frame, const VideoColors& colors, int depth) {
  for (int index = 0; index < std::ssize(planes); ++index) {
    const auto source_black = static_cast<float>(frame.colors.get_black_level(index, frame.layout.depth));
    const auto target_black = static_cast<float>(colors.get_black_level(index, depth));
    const float gain = static_cast<float>(colors.get_nominal_range(index, depth)) /
                       static_cast<float>(frame.colors.get_nominal_range(index, frame.layout.depth));
    for (float& sample : planes[index].samples()) sample = (sample - source_black) * gain + target_black;
  }
}

/// The chroma planes get the luma's size.
void convert_matrix(FloatPlanes& planes, const ColorMatrix& source, const ColorMatrix& target) {
  const Size size = planes[0].size();
  for (Raster<float>& plane : planes) plane = resize_plane(std::move(plane), size);
  for (auto [luma, cb, cr] : std::views::zip(planes[0].samples(), planes[1].samples(), planes[2].samples())) {
    const ColorMatrix::Triple converted = target.to_samples(source.to_rgb({luma, cb, cr}));
    luma = converted[0];
    cb = converted[1];
    cr = converted[2];
  }
}

}  // namespace

FrameFitter::FrameFitter(const VideoFrame& first, const PlaneLayout& layout)
    : geometry_{first.size(), first.pixel_aspect, first.display_size},
      layout_(layout),
      colors_(first.colors) {
  const std::optional<FrameGeometry> largest = first.summary ? first.summary->largest_frame : std::nullopt;
  if (largest && largest->size.area() > geometry_.size.area()) geometry_ = *largest;
}

const VideoFrame::Planes& FrameFitter::fit_frame(const VideoFrame& frame) {
  const auto differ = [](int a, int b) {
    return a != b && a != VideoColors::kUnspecified && b != VideoColors::kUnspecified;
  };
  has_downscaled_ |= frame.size().width > geometry_.size.width || frame.size().height > geometry_.size.height;
  has_color_change_ |= frame.colors.is_hdr() != colors_.is_hdr() ||
                       differ(frame.colors.primaries, colors_.primaries) ||
                       (frame.layout.depth > 8 && layout_.depth == 8) || frame.layout.count > layout_.count;
  if (frame.size() == geometry_.size && frame.layout == layout_ &&
      frame.colors.is_full_range == colors_.is_full_range && !has_other_matrix(frame)) {
    return frame.planes;
  }
  if (layout_.depth > 8) return converted_planes_ = convert_planes<uint16_t>(frame);
  return converted_planes_ = convert_planes<uint8_t>(frame);
}

std::vector<std::string> FrameFitter::list_warnings() const {
  std::vector<std::string> warnings;
  if (has_downscaled_) {
    warnings.push_back(std::format("the frame size changes, and larger frames were scaled down to fit {}x{}",
                                   geometry_.size.width, geometry_.size.height));
  }
  if (has_color_change_)
    warnings.emplace_back(
        "the color space or bit depth changes, and the whole copy has that of the first frame");
  return warnings;
}

/// If neither matrix is stated, the copy leaves the same guess to the player as the source does.
bool FrameFitter::has_other_matrix(const VideoFrame& frame) const {
  return frame.layout.count == 3 && frame.colors.matrix != colors_.matrix &&
         get_luma_weights(frame.colors, frame.size()) != get_luma_weights(colors_, geometry_.size);
}

template <class Sample>
std::vector<Raster<Sample>> FrameFitter::convert_planes(const VideoFrame& frame) const {
  FloatPlanes sources = to_float_planes(frame);
  if (has_other_matrix(frame)) {
    convert_matrix(sources, ColorMatrix(frame), ColorMatrix(colors_, layout_.depth, geometry_.size));
  } else {
    convert_range(sources, frame, colors_, layout_.depth);
  }
  const auto quantize = [max_sample = static_cast<float>((1 << layout_.depth) - 1)](float sample) {
    return static_cast<Sample>(std::clamp(sample + 0.5F, 0.0F, max_sample));
  };
  std::vector<Raster<Sample>> planes;
  for (int index = 0; index < layout_.count; ++index) {
    Raster<Sample>& plane = planes.emplace_back(layout_.get_plane_size(index, geometry_.size));
    std::ranges::fill(plane.samples(), static_cast<Sample>(colors_.get_black_level(index, layout_.depth)));
    if (index >= frame.layout.count) continue;
    const View<Sample> target =
        plane.view().crop(compute_letterbox(plane.size(), frame.display_size, geometry_.display_size));
    const Raster<float> source = resize_plane(std::move(sources[index]), target.size);
    for (int y = 0; y < source.height(); ++y)
      std::ranges::transform(std::span(source.row(y), source.width()), target.row(y), quantize);
  }
  return planes;
}

}  // namespace detect::io::video
