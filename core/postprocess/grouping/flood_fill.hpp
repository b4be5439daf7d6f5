#pragma once

#include "core/postprocess/grouping/clusters.hpp"
#include "core/postprocess/grouping/link.hpp"

namespace detect::postprocess {

/// Adds the clusters of any number of boxes, in about linear time unless crowds of very different
/// shapes lie on each other.
void flood_fill(std::span<const IndexedBox> boxes, Clusters& clusters);

}  // namespace detect::postprocess
