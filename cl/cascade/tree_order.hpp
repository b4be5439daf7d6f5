#pragma once

#include <vector>

#include "core/cascade/cascade.hpp"

namespace detect::opencl {

/// The indices of a stage's trees, in an order that puts those with common corners close together. A compiler
/// that reads each corner only once then needs far fewer registers to hold them.
std::vector<int> order_trees_by_shared_corners(const cascade::Stage& stage, cascade::FeatureKind kind);

}  // namespace detect::opencl
