#include "core/io/image/video_frame.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/io/image/decode.hpp"
#include "core/io/image/hdr.hpp"
#include "core/operators/resize.hpp"

namespace detect::io {
namespace {

template <class Sample>
Image16 convert_to_rgb16(const VideoFrame& frame, const std::vector<Raster<Sample>>& planes) {
  const ColorMatrix matrix(frame);
  const auto chroma = [&](size_t plane, int x, int y) -> float {
    return plane < planes.size() ? planes[plane].row(y >> frame.layout.shift_y)[x >> frame.layout.shift_x]
                                 : frame.get_black_level(1);
  };
  Image16 rgb(planes[0].size(), 3);
  for (int y = 0; y < rgb.height(); ++y) {
    uint16_t* out = rgb.row(y);
    for (int x = 0; x < rgb.width(); ++x) {
      for (const float value : matrix.to_rgb({1.0F * planes[0].row(y)[x], chroma(1, x, y), chroma(2, x, y)}))
        *out++ = static_cast<uint16_t>(std::clamp(value, 0.0F, 1.0F) * full_scale<uint16_t>);
    }
  }
  return rgb;
}

}  // namespace

std::pair<float, float> get_luma_weights(const VideoColors& colors, Size size) {
  // Where a video does not say, players take a large one for BT.709 and a small one for BT.601.
  const bool is_large = size.width >= 1280 || size.height > 576;
  switch (colors.matrix == VideoColors::kUnspecified && is_large ? VideoColors::kBt709 : colors.matrix) {
    case VideoColors::kBt709:
      return {0.2126F, 0.0722F};
    case 7:  // SMPTE 240M.
      return {0.212F, 0.087F};
    case 9:  // BT.2020, as is the next.
    case 10:
      return {0.2627F, 0.0593F};
    default:
      return {0.299F, 0.114F};
  }
}

Size VideoFrame::size() const {
  return std::visit([](const auto& all) { return all.at(0).size(); }, planes);
}

int VideoFrame::get_black_level(int plane_index) const {
  return colors.get_black_level(plane_index, layout.depth);
}

ColorMatrix::ColorMatrix(const VideoColors& colors, int depth, Size size) {
  std::tie(red_weight_, blue_weight_) = get_luma_weights(colors, size);
  for (int plane = 0; plane < 3; ++plane) {
    black_levels_[plane] = static_cast<float>(colors.get_black_level(plane, depth));
    nominal_ranges_[plane] = static_cast<float>(colors.get_nominal_range(plane, depth));
  }
}

ColorMatrix::Triple ColorMatrix::to_rgb(const Triple& samples) const {
  const float luma = (samples[0] - black_levels_[0]) / nominal_ranges_[0];
  const float blue = luma + 2 * (1 - blue_weight_) * (samples[1] - black_levels_[1]) / nominal_ranges_[1];
  const float red = luma + 2 * (1 - red_weight_) * (samples[2] - black_levels_[2]) / nominal_ranges_[2];
  return {red, (luma - red_weight_ * red - blue_weight_ * blue) / (1 - red_weight_ - blue_weight_), blue};
}

ColorMatrix::Triple ColorMatrix::to_samples(const Triple& rgb) const {
  const auto [red, green, blue] = rgb;
  const float luma = red_weight_ * red + (1 - red_weight_ - blue_weight_) * green + blue_weight_ * blue;
  return {black_levels_[0] + nominal_ranges_[0] * luma,
          black_levels_[1] + nominal_ranges_[1] * (blue - luma) / (2 * (1 - blue_weight_)),
          black_levels_[2] + nominal_ranges_[2] * (red - luma) / (2 * (1 - red_weight_))};
}

template <class Sample>
void composite_over_black(View<Sample> plane, int plane_index, View<const Sample> alpha,
                          const PlaneLayout& layout, const VideoColors& colors) {
  const int shift_x = plane_index > 0 ? layout.shift_x : 0;
  const int shift_y = plane_index > 0 ? layout.shift_y : 0;
  const auto black = static_cast<float>(colors.get_black_level(plane_index, layout.depth));
  const auto opaque = static_cast<float>((1 << layout.depth) - 1);
  for (int y = 0; y < plane.size.height; ++y) {
    const Sample* const alpha_row = alpha.row(y << shift_y);
    Sample* const row = plane.row(y);
    for (int x = 0; x < plane.size.width; ++x) {
      const float opacity = std::min(alpha_row[x << shift_x] / opaque, 1.0F);
      row[x] = static_cast<Sample>(std::lrint(black + (row[x] - black) * opacity));
    }
  }
}

template void composite_over_black(View<uint8_t>, int, ImageView, const PlaneLayout&, const VideoColors&);
template void composite_over_black(View<uint16_t>, int, ImageView16, const PlaneLayout&, const VideoColors&);

void add_color(DecodedImage& image) {
  const VideoFrame& frame = *image.video;
  Image16 deep =
      std::visit([&](const auto& planes) { return convert_to_rgb16(frame, planes); }, frame.planes);
  const ColorSpace space = ColorSpace::from_codes(frame.colors.primaries, frame.colors.transfer);
  if (space.is_hdr()) {
    codec::map_to_srgb(deep.view(), space);
  } else if (frame.colors.primaries > VideoColors::kUnspecified) {
    image.space = space;
  }
  Image color(deep.size(), 3);
  std::ranges::transform(deep.samples(), color.row(0), [](uint16_t sample) { return (sample + 128) / 257; });
  if (color.size() == frame.display_size) {
    image.color = std::move(color);
  } else {
    image.color = Image(frame.display_size, 3);
    operators::resize(color.view(), image.color.view());
  }
}

}  // namespace detect::io
