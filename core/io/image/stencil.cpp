#include "core/io/image/stencil.hpp"

#include <cstdlib>

namespace detect::io::codec {

bool Stencil::add_row(int y, const uint8_t* gray, const uint8_t* samples, int channels) {
  uint8_t* alphas = alpha_.row(y);
  for (int x = 0; x < alpha_.width(); ++x) {
    const uint8_t alpha = alphas[x] = samples[(x + 1) * channels - 1];
    (alpha == 0 ? hidden_ : visible_).add(gray[x]);
    opacity_.add(alpha);
    has_shades_ |= alpha > 0 && alpha < 255;
  }
  return visible_.is_flat() && hidden_.is_flat();
}

void Stencil::show(Image& gray) const {
  const int ink = visible_.least;
  const bool shows_already = !has_shades_ && std::abs(hidden_.least - ink) > 8;
  if (opacity_.is_flat() || shows_already) return;
  const int paper = ink < 192 ? 255 : 0;
  std::ranges::transform(alpha_.samples(), gray.samples().begin(),
                         [=](int alpha) { return (ink * alpha + paper * (255 - alpha) + 127) / 255; });
}

}  // namespace detect::io::codec
