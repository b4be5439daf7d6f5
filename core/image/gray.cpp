#include "core/image/gray.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace detect::inline image {
namespace {

template <int channels>
void convert_rows(ImageView source, View<uint8_t> gray) {
  const int width = source.size.width;
  for (int y = 0; y < source.size.height; ++y) {
    const uint8_t* in = source.row(y);
    uint8_t* out = gray.row(y);
    for (int x = 0; x < width; ++x, in += channels) {
      if constexpr (channels < 3) {
        out[x] = in[0];
      } else {
        out[x] = (9798 * in[0] + 19235 * in[1] + 3735 * in[2] + 16384) >> 15;
      }
    }
  }
}

}  // namespace

void to_gray(ImageView source, View<uint8_t> gray) {
  constexpr std::array by_channels = {convert_rows<1>, convert_rows<2>, convert_rows<3>, convert_rows<4>};
  by_channels.at(source.channels - 1)(source, gray);
}

Image to_gray(ImageView source) {
  Image gray(source.size);
  to_gray(source, gray.view());
  return gray;
}

Image equalize(ImageView gray) {
  Image result = Image::copy_of(gray);
  std::array<int64_t, 256> histogram{};
  for (const uint8_t value : result.bytes()) ++histogram[value];

  int darkest = 0;
  while (darkest < 255 && histogram[darkest] == 0) ++darkest;
  const int64_t brighter = gray.size.area() - histogram[darkest];
  if (brighter == 0) return result;

  const float scale = 255.0F / static_cast<float>(brighter);
  std::array<uint8_t, 256> table{};
  int64_t count = 0;
  for (int value = darkest + 1; value < 256; ++value) {
    count += histogram[value];
    table[value] = std::min(255L, std::lrint(static_cast<float>(count) * scale));
  }
  for (uint8_t& value : result.bytes()) value = table[value];
  return result;
}

}  // namespace detect::inline image
