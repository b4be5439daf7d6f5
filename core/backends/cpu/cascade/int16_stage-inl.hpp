// Part of simd.cpp: one stage on vectors of windows, in 16-bit lanes. See int16_cascade.hpp.

/// The value of a feature of any size, clamped to 16 bits.
HWY_INLINE Shorts sum_subrects(const Int16HaarTest& haar, const SubrectPair* pairs, const int16_t* integral) {
  Ints lower = hn::Set(kInts, haar.bias);
  Ints upper = lower;
  for (const SubrectPair& pair : std::span(pairs + haar.first_pair, pairs + haar.end_pair)) {
    const Shorts sign_bit = hn::Set(kShorts, std::numeric_limits<int16_t>::min());
    const Shorts first = sum_corners(kShorts, integral, pair.first.data()) ^ sign_bit;
    const Shorts second = sum_corners(kShorts, integral, pair.second.data()) ^ sign_bit;
    lower =
        add_pair_products(lower, hn::InterleaveLower(kShorts, first, second), broadcast_pair(pair.weights));
    upper =
        add_pair_products(upper, hn::InterleaveUpper(kShorts, first, second), broadcast_pair(pair.weights));
  }
  return narrow_interleaved(hn::ShiftRightSame(lower, haar.shift), hn::ShiftRightSame(upper, haar.shift));
}

/// The lower bound, and with `HasUpperBound` also the upper bound, of a stage's penalty for `Count` vectors
/// of windows. Each node is applied to all of them, so that its offsets and thresholds are loaded once.
template <cascade::FeatureKind Kind, int Count, bool HasUpperBound>
class StagePenalties {
 public:
  HWY_INLINE StagePenalties(const Int16Stage& stage, const WindowVector<int16_t>* windows) : stage_(stage) {
    for (int k = 0; k < Count; ++k) {
      integrals_[k] = windows[k].integral;
      if constexpr (kIsHaar) norms_[k] = hn::Load(kShorts, windows[k].scales);
      lower_bounds_[k] = upper_bounds_[k] = hn::Zero(kShorts);
    }
    if constexpr (kIsHaar) {
      add_haar_stumps<Int16Shape::halves>();
      add_haar_stumps<Int16Shape::two_pairs>();
      add_haar_stumps<Int16Shape::four_pairs>();
      add_haar_stumps<Int16Shape::subrects>();
    } else {
      add_lbp_stumps();
    }
    for (const std::vector<Int16Node>& tree : stage.trees) add_tree(tree);
  }

  HWY_INLINE LaneBits find_rejected_lanes(int k) const {
    return to_lane_bits<int16_t>(lower_bounds_[k] > hn::Set(kShorts, stage_.fail_above));
  }
  HWY_INLINE LaneBits find_uncertain_lanes(int k) const {
    return to_lane_bits<int16_t>((HasUpperBound ? upper_bounds_ : lower_bounds_)[k] >
                                 hn::Set(kShorts, stage_.pass_up_to));
  }

 private:
  static constexpr bool kIsHaar = Kind == cascade::FeatureKind::haar;
  /// Not a std::array, whose constructor is compiled without this instruction set.
  using Values = Shorts[Count];

  HWY_INLINE static void add_penalty(Shorts& sum, Mask<int16_t> is_penalized, Int16Pair penalty) {
    sum = hn::SaturatedAdd(sum, hn::IfThenElseZero(is_penalized, broadcast_pair(penalty)));
  }

  template <Int16Shape S>
  HWY_INLINE Shorts compute_value(const Int16HaarTest& haar, int k) const {
    if constexpr (S == Int16Shape::subrects) return sum_subrects(haar, stage_.pairs.data(), integrals_[k]);
    const auto at = [&](int i) HWY_ATTR { return hn::LoadU(kShorts, integrals_[k] + haar.offsets[i]); };
    Shorts pairs = at(4) - at(5);
    if constexpr (S != Int16Shape::halves) pairs += at(6) - at(7);
    if constexpr (S == Int16Shape::four_pairs) pairs += at(8) - at(9) + at(10) - at(11);
    return sum_corners(kShorts, integrals_[k], haar.offsets.data()) +
           (S == Int16Shape::halves ? pairs + pairs : pairs * broadcast_pair(haar.factor));
  }

  HWY_INLINE Mask<int16_t> is_above(Shorts value, Int16Pair limit, int k) const {
    return value > hn::MulHigh(norms_[k], broadcast_pair(limit));
  }

  HWY_INLINE void add_lbp_stumps() {
    for (const auto& [grid, penalty] : stage_.lbp_stumps) {
      HWY_UNROLL(4)
      for (int k = 0; k < Count; ++k)
        add_penalty(lower_bounds_[k], is_lbp_code_absent(grid, integrals_[k]), penalty);
    }
  }

  template <Int16Shape S>
  HWY_INLINE void add_haar_stumps() {
    for (const auto& [haar, penalty] : stage_.haar_stumps[static_cast<int>(S)]) {
      HWY_UNROLL(4)
      for (int k = 0; k < Count; ++k) {
        const Shorts value = compute_value<S>(haar, k);
        add_penalty(lower_bounds_[k], is_above(value, haar.high, k), penalty);
        if constexpr (HasUpperBound) add_penalty(upper_bounds_[k], is_above(value, haar.low, k), penalty);
      }
    }
  }

  // Lanes take different paths, so every node is evaluated, from the last to the root.
  HWY_INLINE void add_tree(const std::vector<Int16Node>& tree) {
    Values lower_bounds[256];
    Values upper_bounds[HasUpperBound ? 256 : 1];
    for (size_t n = tree.size(); n-- > 0;) {
      const Int16Node& node = tree[n];
      if constexpr (kIsHaar) {
        if (node.shape == Int16Shape::halves)
          evaluate_node<Int16Shape::halves>(node, n, lower_bounds, upper_bounds);
        if (node.shape == Int16Shape::two_pairs)
          evaluate_node<Int16Shape::two_pairs>(node, n, lower_bounds, upper_bounds);
        if (node.shape == Int16Shape::four_pairs)
          evaluate_node<Int16Shape::four_pairs>(node, n, lower_bounds, upper_bounds);
        if (node.shape == Int16Shape::subrects)
          evaluate_node<Int16Shape::subrects>(node, n, lower_bounds, upper_bounds);
      } else {
        evaluate_node<Int16Shape::lbp>(node, n, lower_bounds, upper_bounds);
      }
    }
    for (int k = 0; k < Count; ++k) {
      lower_bounds_[k] = hn::SaturatedAdd(lower_bounds_[k], lower_bounds[0][k]);
      if constexpr (HasUpperBound) upper_bounds_[k] = hn::SaturatedAdd(upper_bounds_[k], upper_bounds[0][k]);
    }
  }

  template <Int16Shape S>
  HWY_INLINE void evaluate_node(const Int16Node& source, size_t n, Values* lower_bounds,
                                Values* upper_bounds) const {
    const Int16Node node = source;  // The stores below cannot alias a copy, so it stays in registers.
    HWY_UNROLL(4)
    for (int k = 0; k < Count; ++k) {
      Mask<int16_t> is_certainly_right;
      Mask<int16_t> is_possibly_right;
      if constexpr (S == Int16Shape::lbp) {
        is_certainly_right = is_possibly_right = is_lbp_code_absent(node.grid, integrals_[k]);
      } else {
        const Shorts value = compute_value<S>(node.haar, k);
        is_certainly_right = is_above(value, node.haar.high, k);
        is_possibly_right = is_above(value, node.haar.low, k);
      }
      const auto propagate = [&](Values* penalties, bool is_lower_bound) HWY_ATTR {
        const Shorts left = node.left.node ? penalties[node.left.node][k] : broadcast_pair(node.left.penalty);
        const Shorts right =
            node.right.node ? penalties[node.right.node][k] : broadcast_pair(node.right.penalty);
        const Shorts certain = hn::IfThenElse(is_certainly_right, right, left);
        const Shorts possible = hn::IfThenElse(is_possibly_right, right, left);
        penalties[n][k] = is_lower_bound ? hn::Min(certain, possible) : hn::Max(certain, possible);
      };
      propagate(lower_bounds, true);
      if constexpr (HasUpperBound) propagate(upper_bounds, false);
    }
  }

  const Int16Stage& stage_;
  std::array<const int16_t*, Count> integrals_;
  Values norms_;
  Values lower_bounds_;
  Values upper_bounds_;
};

template <cascade::FeatureKind Kind, int Count, bool HasUpperBound>
HWY_NOINLINE std::array<LaneBits, Count> run_int16_stage(const Int16Stage& stage,
                                                         WindowVector<int16_t>* windows) {
  const StagePenalties<Kind, Count, HasUpperBound> penalties(stage, windows);
  std::array<LaneBits, Count> ambiguous{};
  for (int k = 0; k < Count; ++k) windows[k].active &= ~penalties.find_rejected_lanes(k);
  if (HasUpperBound || (Kind == cascade::FeatureKind::lbp && !stage.is_exact())) {
    for (int k = 0; k < Count; ++k) ambiguous[k] = windows[k].active & penalties.find_uncertain_lanes(k);
  }
  return ambiguous;
}

/// Deactivates the lanes of `Count` vectors that certainly fail a stage. With `ReportsAmbiguous`, it returns
/// the remaining lanes that may fail.
template <int Count, bool ReportsAmbiguous = false>
HWY_INLINE std::array<LaneBits, Count> run_stage(const cascade::Cascade& cascade,
                                                 const CompiledStages<int16_t>& compiled, int stage,
                                                 WindowVector<int16_t>* windows) {
  // An LBP decision is never ambiguous, so both bounds are equal.
  if (cascade.kind == cascade::FeatureKind::lbp)
    return run_int16_stage<cascade::FeatureKind::lbp, Count, false>(compiled.stages[stage], windows);
  return run_int16_stage<cascade::FeatureKind::haar, Count, ReportsAmbiguous>(compiled.stages[stage],
                                                                              windows);
}
