// A Haar feature with integer weights is a weighted sum of table entries. A corner that its rectangles share
// is then read once, and the reads can have any order, which lets them avoid bank conflicts.
#pragma once

#include <span>
#include <vector>

#include "cl/cascade/tile.hpp"

namespace detect::opencl {

struct CornerRead {
  int offset = 0;  ///< From the window's entry.
  int weight = 0;
};
using CornerReads = std::vector<CornerRead>;

/// Nothing if the feature has no such form, or it does not fit the kernel's words.
std::optional<CornerReads> compute_corner_reads(const cascade::Feature& feature, const Tile& tile);

/// The maximum over the cascade's nodes, or 0 if some node has no such form.
int count_max_corner_reads(const cascade::Cascade& cascade, const Tile& tile);

/// For `features` that neighboring work-items evaluate in lockstep, all at one window: pads each to
/// `step_count` reads with ones of weight 0, and orders them so that each step has few bank conflicts.
void minimize_bank_conflicts(std::span<CornerReads> features, int step_count);

}  // namespace detect::opencl
