#pragma once

#include <span>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::postprocess {

struct Clusters {
  int count = 0;
  std::vector<int> cluster_indices;  ///< For each box.
};

/// The connected components under `are_linked`.
Clusters find_clusters(std::span<const Rect> boxes);

}  // namespace detect::postprocess
