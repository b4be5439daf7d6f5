#pragma once

#include <cstdlib>

#include "core/geometry/geometry.hpp"

namespace detect::postprocess {

/// A box that remembers its index in the caller's list.
struct IndexedBox {
  Rect box;
  int index;
};

/// The size measure that bounds the distance between linked boxes.
inline int compute_half_perimeter(const Rect& box) {
  return box.width + box.height;
}

/// Whether each edge of one box is near that of the other: within a tenth of the lesser width plus the lesser
/// height.
inline bool are_linked(const Rect& a, const Rect& b) {
  const int distance = std::max(std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)),
                                std::max(std::abs(a.right() - b.right()), std::abs(a.bottom() - b.bottom())));
  return 10 * distance <= std::min(a.width, b.width) + std::min(a.height, b.height);
}

}  // namespace detect::postprocess
