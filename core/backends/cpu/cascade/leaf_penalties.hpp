#pragma once

#include "core/cascade/cascade.hpp"

namespace detect::cpu {

/// A stage's leaves as penalties: each is the difference from the maximum leaf of its tree, in 15-bit fixed
/// point and rounded down. Penalties are added with saturation.
class LeafPenalties {
 public:
  static constexpr int kMaxPenalty = 0x7FFF;

  explicit LeafPenalties(const cascade::Stage& stage);

  int get_penalty(const cascade::Tree& tree, float leaf) const;

  int fail_above = 0;  ///< A greater sum fails in the reference.
  int pass_up_to = 0;  ///< A sum up to this passes in the reference.

 private:
  double compute_exact_penalty(const cascade::Tree& tree, float leaf) const;
  void enumerate_outcomes(const cascade::Stage& stage);

  double unit_ = 1;
};

}  // namespace detect::cpu
