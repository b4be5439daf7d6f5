#include "core/io/image/video_chroma.hpp"

#include <algorithm>
#include <cmath>

#include "core/image/chroma.hpp"
#include "core/image/orientation.hpp"
#include "core/operators/resize.hpp"

namespace detect::io {
namespace {

constexpr int kChromaMatrixShift = 12;

/// The contributions of the source's Cb and Cr to one output plane, in fixed point.
struct ChromaWeights {
  int16_t cb;
  int16_t cr;

  uint8_t apply(int16_t centered_cb, int16_t centered_cr) const {
    const int sum = cb * centered_cb + cr * centered_cr + (1 << (kChromaMatrixShift - 1));
    return std::clamp<int16_t>(static_cast<int16_t>((sum >> kChromaMatrixShift) + 128), 0, 255);
  }
};

/// Luma cancels out of the conversion, so it is a 2x2 matrix.
std::array<ChromaWeights, 2> compute_bt601_matrix(const VideoColors& colors, Size size) {
  const auto [red_weight, blue_weight] = get_luma_weights(colors, size);
  const double scale = (1 << kChromaMatrixShift) * (colors.is_full_range ? 1 : 255.0 / 224);
  const auto convert = [&](double cb, double cr) {
    const double red = 2 * (1 - red_weight) * cr;
    const double blue = 2 * (1 - blue_weight) * cb;
    const double green = -(red_weight * red + blue_weight * blue) / (1 - red_weight - blue_weight);
    const double luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    return std::array{static_cast<int16_t>(std::lround(scale * (blue - luma) / 1.772)),
                      static_cast<int16_t>(std::lround(scale * (red - luma) / 1.402))};
  };
  const std::array from_cb = convert(1, 0);
  const std::array from_cr = convert(0, 1);
  return {{{from_cb[0], from_cr[0]}, {from_cb[1], from_cr[1]}}};
}

Image resample_video_plane(ImageView plane, const StoredChroma& stored, int orientation, Size size,
                           const Allocate& allocate) {
  const Size subsampling = {1 << stored.layout.shift_x, 1 << stored.layout.shift_y};
  const Size halved_size = get_chroma_size(stored.luma_size);
  const bool is_final = orientation == 1 && halved_size == size;
  Image halved(halved_size, 1, is_final ? allocate : allocate_pixels);
  resample_chroma(plane, subsampling, halved.view());
  if (is_final) return halved;
  if (orientation != 1) halved = upright(halved.view(), orientation);
  if (halved.size() == size) return Image::copy_of(halved.view(), allocate);
  Image resized(size, 1, allocate);
  operators::resize(halved.view(), resized.view());
  return resized;
}

}  // namespace

void add_video_chroma(DecodedImage& image, const StoredChroma& stored, const Allocate& allocate) {
  const Size size = get_chroma_size(image.gray.size());
  image.cb = resample_video_plane(stored.planes[0], stored, image.orientation, size, allocate);
  image.cr = resample_video_plane(stored.planes[1], stored, image.orientation, size, allocate);

  const auto [width, height] = stored.luma_size;
  const auto [to_cb, to_cr] =
      compute_bt601_matrix(stored.colors, image.orientation >= 5 ? Size{height, width} : stored.luma_size);
  uint8_t* __restrict cb = image.cb.row(0);
  uint8_t* __restrict cr = image.cr.row(0);
  for (int64_t i = 0; i < size.area(); ++i) {
    const auto centered_cb = static_cast<int16_t>(cb[i] - 128);
    const auto centered_cr = static_cast<int16_t>(cr[i] - 128);
    cb[i] = to_cb.apply(centered_cb, centered_cr);
    cr[i] = to_cr.apply(centered_cb, centered_cr);
  }
}

}  // namespace detect::io
