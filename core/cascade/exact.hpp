// Integer forms of a cascade's arithmetic. With them the CPU and OpenCL back ends can add in any order,
// without doubles, and still make the reference's decisions.
#pragma once

#include <optional>

#include "core/cascade/cascade.hpp"

namespace detect::cascade {

/// A stage's sum in 32-bit fixed point. A sum from `fail_below` up to `pass_from` is rare, and is recomputed
/// in the reference arithmetic.
struct FixedStage {
  explicit FixedStage(const Stage& stage) : FixedStage(stage, stage.get_effective_threshold()) {}
  FixedStage(const Stage& stage, float threshold);
  /// A leaf of `tree` minus the tree's last leaf, for which the thresholds are adjusted. So a stump adds
  /// either one value or zero.
  int32_t quantize_leaf(const Tree& tree, float leaf) const;

  int exponent = 0;
  int32_t fail_below = 0;
  int32_t pass_from = 0;
};

/// Whether a Haar feature's weights are integers, and its value is small enough to be exact in floats.
bool is_exact_in_floats(const Feature& feature);

/// A Haar feature with shared corners merged: `a - b - c + d + factor * (sum of the pairs' differences)`.
struct MergedFeature {
  std::array<Corner, 12> corners;  ///< a, b, c, d, then each pair's added and subtracted corner.
  int pair_count = 0;              ///< 1, 2 or 4.
  int factor = 0;
};

/// Nothing unless the feature has the weights that trainers write, and floats hold its value exactly.
std::optional<MergedFeature> merge_corners(const Feature& feature);

/// A window is flat if `area * (sum of squares) - sum^2` over its inner rectangle is less than this.
int64_t compute_min_contrast(const Cascade& cascade);

}  // namespace detect::cascade
