// Part of simd.cpp: one stage on vectors of windows, in 32-bit lanes. It supports any cascade.

template <Int32Shape S>
HWY_INLINE Mask<int32_t> haar_goes_left(const Int32Node& node, const int32_t* integral, Floats scale) {
  const auto at = [&](int i) HWY_ATTR { return hn::LoadU(kInts, integral + node.offsets[i]); };
  const auto rect = [&](int i) HWY_ATTR { return at(i) - at(i + 1) - at(i + 2) + at(i + 3); };
  Floats value;
  if constexpr (S == Int32Shape::weighted) {
    const auto term = [&](int r) HWY_ATTR {
      return hn::Set(kFloats, node.weights[r]) * hn::ConvertTo(kFloats, rect(4 * r));
    };
    value = term(0) + term(1) + term(2);
  } else {
    Ints pairs = at(4) - at(5);
    if constexpr (S != Int32Shape::halves) pairs += at(6) - at(7);
    if constexpr (S == Int32Shape::four_pairs) pairs += at(8) - at(9) + at(10) - at(11);
    value = hn::ConvertTo(
        kFloats, rect(0) + (S == Int32Shape::halves ? pairs + pairs : pairs * hn::Set(kInts, node.factor)));
  }
  return hn::RebindMask(kInts, value * scale < hn::Set(kFloats, node.threshold));
}

/// The fixed-point sums of `Count` vectors of windows. Each node is applied to all of them, so that its
/// offsets and thresholds are loaded once.
template <int Count>
class StageSums {
 public:
  HWY_INLINE StageSums(const Int32Stage& stage, const WindowVector<int32_t>* windows) : stage_(stage) {
    for (int k = 0; k < Count; ++k) {
      integrals_[k] = windows[k].integral;
      scales_[k] = hn::Load(kFloats, windows[k].scales);
      sums_[k] = hn::Zero(kInts);
    }
    add_stumps<Int32Shape::halves>();
    add_stumps<Int32Shape::two_pairs>();
    add_stumps<Int32Shape::four_pairs>();
    add_stumps<Int32Shape::weighted>();
    add_stumps<Int32Shape::lbp>();
    for (const std::vector<Int32Node>& tree : stage.trees) add_tree(tree);
  }

  HWY_INLINE LaneBits find_lanes_below(int k, int32_t threshold) const {
    return to_lane_bits<int32_t>(sums_[k] < hn::Set(kInts, threshold));
  }

 private:
  /// Not a std::array, whose constructor is compiled without this instruction set.
  using Values = Ints[Count];

  template <Int32Shape S>
  HWY_INLINE Mask<int32_t> goes_left(const Int32Node& node, int k) const {
    if constexpr (S == Int32Shape::lbp) {
      return is_lbp_code_absent(node.grid, integrals_[k]);
    } else {
      return haar_goes_left<S>(node, integrals_[k], scales_[k]);
    }
  }

  template <Int32Shape S>
  HWY_INLINE void add_stumps() {
    for (const Int32Node& stump : stage_.stumps[static_cast<int>(S)]) {
      const Ints gain = hn::Set(kInts, stump.left);
      HWY_UNROLL(4)
      for (int k = 0; k < Count; ++k) sums_[k] += hn::IfThenElseZero(goes_left<S>(stump, k), gain);
    }
  }

  // Lanes take different paths, so every node is evaluated, from the last to the root.
  HWY_INLINE void add_tree(const std::vector<Int32Node>& tree) {
    Values values[256];
    for (size_t n = tree.size(); n-- > 0;) {
      const Int32Node& node = tree[n];
      if (node.shape == Int32Shape::halves) evaluate_node<Int32Shape::halves>(node, values, n);
      if (node.shape == Int32Shape::two_pairs) evaluate_node<Int32Shape::two_pairs>(node, values, n);
      if (node.shape == Int32Shape::four_pairs) evaluate_node<Int32Shape::four_pairs>(node, values, n);
      if (node.shape == Int32Shape::weighted) evaluate_node<Int32Shape::weighted>(node, values, n);
      if (node.shape == Int32Shape::lbp) evaluate_node<Int32Shape::lbp>(node, values, n);
    }
    for (int k = 0; k < Count; ++k) sums_[k] += values[0][k];
  }

  template <Int32Shape S>
  HWY_INLINE void evaluate_node(const Int32Node& source, Values* values, size_t n) const {
    const Int32Node node = source;  // The stores below cannot alias a copy, so it stays in registers.
    HWY_UNROLL(4)
    for (int k = 0; k < Count; ++k) {
      values[n][k] = hn::IfThenElse(
          goes_left<S>(node, k), node.left_node ? values[node.left_node][k] : hn::Set(kInts, node.left),
          node.right_node ? values[node.right_node][k] : hn::Set(kInts, node.right));
    }
  }

  const Int32Stage& stage_;
  std::array<const int32_t*, Count> integrals_;
  Floats scales_[Count];
  Values sums_;
};

/// Deactivates the lanes of `Count` vectors that fail a stage.
template <int Count>
HWY_NOINLINE void run_stage(const cascade::Cascade& cascade, const CompiledStages<int32_t>& compiled,
                            int stage, WindowVector<int32_t>* windows) {
  const Int32Stage& compiled_stage = compiled.stages[stage];
  const StageSums<Count> sums(compiled_stage, windows);
  std::array<LaneBits, Count> ambiguous{};
  for (int k = 0; k < Count; ++k) {
    windows[k].active &= ~sums.find_lanes_below(k, compiled_stage.fail_below);
    ambiguous[k] = windows[k].active & sums.find_lanes_below(k, compiled_stage.pass_from);
  }
  for (int k = 0; k < Count; ++k) {
    for_each_lane(ambiguous[k], [&](int lane) {
      if (!passes_exactly(cascade, stage, compiled.layout, windows[k].integral + lane,
                          windows[k].scales[lane])) {
        windows[k].active ^= 1U << lane;
      }
    });
  }
}
