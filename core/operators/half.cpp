#include "core/operators/half.hpp"

#include <array>

namespace detect::operators {

uint8_t gaussian_at(ImageView source, int x, int y, Border border) {
  constexpr std::array kWeights = {1, 4, 6, 4, 1};
  const auto blur = [&](const auto& pixel) {
    int sum = 0;
    for (int j = 0; j < 5; ++j) {
      for (int i = 0; i < 5; ++i) sum += kWeights[i] * kWeights[j] * pixel(x + i - 2, y + j - 2);
    }
    return sum >> 8;
  };
  if (x >= 2 && y >= 2 && x + 2 < source.size.width && y + 2 < source.size.height)
    return blur([&](int u, int v) { return source.row(v)[u]; });
  return blur([&](int u, int v) { return pixel_at(source, u, v, border); });
}

void half(ImageView source, View<uint8_t> target, Border border) {
  const int phase_x = half_phase(source.size.width);
  const int phase_y = half_phase(source.size.height);
  for (int y = 0; y < target.size.height; ++y) {
    for (int x = 0; x < target.size.width; ++x) {
      target.row(y)[x] = gaussian_at(source, 2 * x + phase_x, 2 * y + phase_y, border);
    }
  }
}

}  // namespace detect::operators
