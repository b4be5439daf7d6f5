#pragma once

#include <random>
#include <vector>

#include "core/image/image.hpp"

namespace detect::tracking {

/// A 320x320 image of random 10x10 cells, with values from 40 to 189 times `gain`. `offset` pans it to the
/// right, by up to 80 pixels.
inline Image make_texture(unsigned seed, int offset = 0, double gain = 1) {
  constexpr int kColumnCount = 40;
  std::mt19937 random(seed);
  std::vector<uint8_t> cells(size_t{kColumnCount} * 32);
  for (uint8_t& cell : cells) cell = static_cast<uint8_t>(gain * static_cast<double>(40 + random() % 150));
  Image image({320, 320});
  for (int y = 0; y < 320; ++y) {
    uint8_t* row = image.row(y);
    for (int x = 0; x < 320; ++x) row[x] = cells[y / 10 * kColumnCount + (x + offset) / 10];
  }
  return image;
}

}  // namespace detect::tracking
