#pragma once

#include <array>
#include <cstdint>

#include "core/cascade/cascade.hpp"

namespace detect::cpu {

/// The memory layout of an integral image, in which one vector load fetches the same corner of many windows.
struct IntegralLayout {
  int step = 1;  ///< The distance between adjacent windows. With 2, a row stores its even columns first.
  int lane_count = 1;  ///< Above 1, windows are interleaved instead, and each entry is a whole vector.
  int plane = 0;       ///< The length of a row's even columns, or of the whole row.
  int row_count = 0;

  int pitch() const { return step * plane; }
  int size() const { return row_count * pitch(); }
  /// The tilted integral image follows the upright one.
  int get_offset(cascade::Corner corner, bool tilted = false) const {
    const int column = step == 2 ? corner.x % 2 * plane + corner.x / 2 : corner.x * lane_count;
    return (tilted ? size() : 0) + corner.y * pitch() + column;
  }
  std::array<int32_t, 4> get_offsets(const Rect& rect, bool tilted = false) const {
    const auto [a, b, c, d] = cascade::get_corners(rect, tilted);
    return {get_offset(a, tilted), get_offset(b, tilted), get_offset(c, tilted), get_offset(d, tilted)};
  }
};

/// An LBP node in such a layout.
struct LbpGrid {
  LbpGrid() = default;
  /// `set` excludes the codes that go left if `excludes_left`, and else those that go right.
  LbpGrid(const cascade::Node& node, const IntegralLayout& layout, bool excludes_left) {
    const Rect& cell = node.feature.rects[0].rect;
    for (int i = 0; i < 4; ++i) {
      columns[i] = layout.get_offset({cell.x + i * cell.width, 0});
      rows[i] = layout.get_offset({0, cell.y + i * cell.height});
    }
    for (int i = 0; i < 32; ++i) set[31 - i] = (node.subset[i / 4] >> i % 4 * 8) ^ (excludes_left ? 0xFF : 0);
  }

  std::array<int32_t, 4> columns{};
  std::array<int32_t, 4> rows{};
  alignas(16) std::array<uint8_t, 32> set{};  ///< A bit for each code, with the last byte first.
};

}  // namespace detect::cpu
