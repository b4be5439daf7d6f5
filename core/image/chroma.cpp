#include "core/image/chroma.hpp"

#include <algorithm>
#include <vector>

namespace detect::inline image {
namespace {

/// The coefficients are in 16-bit fixed point, and the sum of four pixels adds two bits.
constexpr int kChromaShift = 18;
/// 128, and just under one half, so that the maximum of 255.5 rounds down.
constexpr int kChromaOffset = (128 << kChromaShift) + (1 << (kChromaShift - 1)) - 1;

/// `sums` has the vertical sums of `2 * width` pixels.
template <int channel_count>
void convert_chroma_row(const uint16_t* sums, int width, uint8_t* __restrict cb, uint8_t* __restrict cr) {
  for (int x = 0; x < width; ++x, sums += 2 * channel_count) {
    const int red = sums[0] + sums[channel_count];
    const int green = sums[1] + sums[channel_count + 1];
    const int blue = sums[2] + sums[channel_count + 2];
    cb[x] = (kChromaOffset - 11059 * red - 21709 * green + 32768 * blue) >> kChromaShift;
    cr[x] = (kChromaOffset + 32768 * red - 27439 * green - 5329 * blue) >> kChromaShift;
  }
}

}  // namespace

void convert_to_chroma(ImageView rgb, View<uint8_t> cb, View<uint8_t> cr) {
  const int sample_count = rgb.size.width * rgb.channels;
  const auto convert_row = rgb.channels == 3 ? convert_chroma_row<3> : convert_chroma_row<4>;
  std::vector<uint16_t> sums(sample_count + rgb.channels);
  for (int y = 0; y < cb.size.height; ++y) {
    const uint8_t* top = rgb.row(2 * y);
    std::transform(top, top + sample_count, rgb.row(std::min(2 * y + 1, rgb.size.height - 1)), sums.begin(),
                   std::plus());
    std::copy_n(&sums[sample_count - rgb.channels], rgb.channels, &sums[sample_count]);
    convert_row(sums.data(), cb.size.width, cb.row(y), cr.row(y));
  }
}

void resample_chroma(ImageView source, Size subsampling, View<uint8_t> target) {
  const auto [width, height] = target.size;
  const auto get_row = [&](int y) {
    return source.row(std::min(y / subsampling.height, source.size.height - 1));
  };
  const auto get_column = [&](int x) { return std::min(x / subsampling.width, source.size.width - 1); };
  for (int y = 0; y < height; ++y) {
    const uint8_t* top = get_row(2 * y);
    const uint8_t* bottom = get_row(2 * y + 1);
    uint8_t* __restrict output = target.row(y);
    // The first two loops are vectorizable cases of the third.
    int x = 0;
    if (subsampling.width == 2) {
      for (; x < width; ++x) output[x] = (top[x] + bottom[x] + 1) >> 1;
    } else if (subsampling.width == 1) {
      for (const int end = source.size.width / 2; x < end; ++x)
        output[x] = (top[2 * x] + top[2 * x + 1] + bottom[2 * x] + bottom[2 * x + 1] + 2) >> 2;
    }
    for (; x < width; ++x) {
      const int left = get_column(2 * x);
      const int right = get_column(2 * x + 1);
      output[x] = (top[left] + top[right] + bottom[left] + bottom[right] + 2) >> 2;
    }
  }
}

}  // namespace detect::inline image
