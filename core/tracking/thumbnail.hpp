#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "core/geometry/boxes.hpp"
#include "core/image/image.hpp"

namespace detect::tracking {

/// The mean luma in a square grid of cells, row by row.
template <int kSize>
using Thumbnail = std::array<float, size_t{kSize} * kSize>;

/// Averages `kTapCount` x `kTapCount` pixels in each cell, so its time does not depend on the region's size.
/// Outside the image, the border is replicated.
template <int kSize, int kTapCount>
Thumbnail<kSize> sample_thumbnail(ImageView luma, const BoxF& region) {
  constexpr int kAxisTapCount = kSize * kTapCount;
  const auto get_tap = [](int index, double start, double length, int limit) {
    return static_cast<int>(std::clamp(start + (index + 0.5) * length / kAxisTapCount, 0.0, limit - 1.0));
  };
  std::array<int, kAxisTapCount> columns{};
  for (int x = 0; x < kAxisTapCount; ++x) columns[x] = get_tap(x, region.x, region.width, luma.size.width);

  Thumbnail<kSize> thumbnail{};
  for (int y = 0; y < kAxisTapCount; ++y) {
    const uint8_t* row = luma.row(get_tap(y, region.y, region.height, luma.size.height));
    for (int cell = 0; cell < kSize; ++cell) {
      int sum = 0;
      for (int tap = 0; tap < kTapCount; ++tap) sum += row[columns[cell * kTapCount + tap]];
      thumbnail[y / kTapCount * kSize + cell] += static_cast<float>(sum) / (kTapCount * kTapCount);
    }
  }
  return thumbnail;
}

}  // namespace detect::tracking
