// Part of simd.cpp: vectors of windows, and the exact evaluation of one lane.

/// A Haar window's contrast: its scale or, in 16 bits, its norm.
template <class Entry>
using Scale = std::conditional_t<sizeof(Entry) == 4, float, int16_t>;

/// One vector of windows.
template <class Entry>
struct WindowVector {
  const Entry* integral;  ///< The top-left entry of the first window.
  const Scale<Entry>* scales;
  LaneBits active;
};

/// Calls `run<Count>(first)` for each group of vectors that share the loads of a stage's nodes.
template <class Entry, class Run>
HWY_INLINE void for_each_group(std::span<WindowVector<Entry>> windows, const Run& run) {
  constexpr int kGroupSize = 4;
  size_t i = 0;
  for (; i + kGroupSize <= windows.size(); i += kGroupSize) run.template operator()<kGroupSize>(&windows[i]);
  for (; i < windows.size(); ++i) run.template operator()<1>(&windows[i]);
}

/// The reference's decision for one lane, whose sum is ambiguous in fixed point.
template <class Entry>
HWY_NOINLINE bool passes_exactly(const cascade::Cascade& cascade, int stage, const IntegralLayout& layout,
                                 const Entry* window, float scale) {
  return reference::passes_stage(
      cascade.kind, cascade.stages[stage], scale, [&](const Rect& rect, bool tilted) {
        uint32_t sum = 0;
        const auto add = [&](const Rect& subrect) {
          const auto at = layout.get_offsets(subrect, tilted);
          const auto entry = [&](int i) { return static_cast<uint32_t>(window[at[i]]); };
          sum += static_cast<std::make_unsigned_t<Entry>>(entry(0) - entry(1) - entry(2) + entry(3));
        };
        sizeof(Entry) == 4 ? add(rect) : for_each_subrect(rect, tilted, add);
        return sum;
      });
}
