#pragma once

#include <span>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::postprocess {

/// Candidates that are taken for one object.
struct Group {
  Rect box;  ///< Their mean.
  int count = 0;
};

struct Grouping {
  std::vector<Group> groups;       ///< In no particular order.
  std::vector<int> group_indices;  ///< For each candidate, or -1 if its group was dropped.
};

/// The groups of OpenCV's `groupRectangles(min_neighbors, 0.2)`. See `flood_fill` for the time it takes.
/// With `min_neighbors` 0, each candidate is a group of its own.
Grouping group_rectangles(std::span<const Rect> candidates, int min_neighbors);

}  // namespace detect::postprocess
