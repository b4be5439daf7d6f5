#include "core/image/alpha.hpp"

#include <algorithm>

namespace detect::inline image {
namespace {

template <class Sample, class Visit>
void for_each_rgba(View<Sample> image, const Visit& visit) {
  if (image.channels != 4) return;
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) visit(image.row(y) + 4 * x);
  }
}

}  // namespace

bool has_transparency(ImageView image) {
  uint8_t least = 255;
  for_each_rgba(image, [&](const uint8_t* pixel) { least = std::min(least, pixel[3]); });
  return least < 255;
}

template <class Sample>
void clear_hidden_colors(View<Sample> image) {
  for_each_rgba(image, [](Sample* pixel) {
    if (pixel[3] == 0) std::fill_n(pixel, 3, 0);
  });
}

template <class Sample>
void unpremultiply(View<Sample> image) {
  constexpr uint32_t full = full_scale<Sample>;
  for_each_rgba(image, [=](Sample* pixel) {
    const uint32_t alpha = pixel[3];
    if (alpha == 0 || alpha == full) return;
    for (int i = 0; i < 3; ++i) pixel[i] = std::min((pixel[i] * full + alpha / 2) / alpha, +full);
  });
}

void flatten_row(const uint8_t* rgba, uint8_t* rgb, int width) {
  for (int x = 0; x < width; ++x, rgba += 4, rgb += 3) {
    for (int i = 0; i < 3; ++i) rgb[i] = 255 - ((255 - rgba[i]) * rgba[3] + 127) / 255;
  }
}

template void clear_hidden_colors(View<uint8_t>);
template void clear_hidden_colors(View<uint16_t>);
template void unpremultiply(View<uint8_t>);
template void unpremultiply(View<uint16_t>);

}  // namespace detect::inline image
