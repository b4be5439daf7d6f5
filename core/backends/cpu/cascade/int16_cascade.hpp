// A cascade in 16-bit arithmetic, so that a vector holds twice as many windows.
//
// It sums a window's `LeafPenalties`, and rejects the window if the sum exceeds the stage's limit. All
// rounding is conservative, so there are no false negatives. The few windows that pass all stages are
// confirmed in 32 bits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/backends/cpu/cascade/integral_layout.hpp"

namespace detect::cpu {

/// Two 16-bit values, usually equal, since a load can broadcast 32 bits but not 16.
struct Int16Pair {
  Int16Pair() = default;
  Int16Pair(int first, int second)
      : bits(static_cast<uint16_t>(first) | static_cast<uint32_t>(second) << 16) {}
  explicit Int16Pair(int value) : Int16Pair(value, value) {}

  uint32_t bits = 0;
};

/// Splits a rectangle into subrectangles whose sums fit in 16 bits.
template <class Visit>
void for_each_subrect(const Rect& rect, bool tilted, const Visit& visit) {
  if (rect.size().area() * (tilted ? 2 : 1) * 255 <= 0xFFFF) return visit(rect);
  const auto [x, y, width, height] = rect;
  const int half = std::max(width, height) / 2;
  const int shear = tilted ? half : 0;
  if (width > height) {
    for_each_subrect({x, y, half, height}, tilted, visit);
    for_each_subrect({x + half, y + shear, width - half, height}, tilted, visit);
  } else {
    for_each_subrect({x, y, width, half}, tilted, visit);
    for_each_subrect({x - shear, y + half, width, height - half}, tilted, visit);
  }
}

enum class Int16Shape : uint8_t {
  halves,  ///< A `MergedFeature` of one pair, whose value fits in 16 bits.
  two_pairs,
  four_pairs,
  subrects,  ///< Any other Haar feature.
  lbp,
};

/// Two weighted subrectangles of a Haar feature.
struct SubrectPair {
  std::array<int32_t, 4> first{};
  std::array<int32_t, 4> second{};
  Int16Pair weights;
};

/// A Haar node's value exceeds its threshold if it is above `norm * high >> 16`, and does not if it is at
/// most `norm * low >> 16`. Between those, the decision is ambiguous.
struct Int16HaarTest {
  Int16Pair high;
  Int16Pair low;
  Int16Pair factor;
  std::array<int32_t, 12> offsets{};

  // For `Int16Shape::subrects`. Each sum is offset by -2^15, which `bias` compensates.
  int32_t first_pair = 0;
  int32_t end_pair = 0;
  int32_t bias = 0;
  int32_t shift = 0;
};

/// A later node of the tree or, if `node` is 0, a leaf with a penalty.
struct Int16Branch {
  int node = 0;
  Int16Pair penalty;
};

template <class Test>
struct Int16Stump {
  Test test;
  Int16Pair penalty;
};

struct Int16Node {
  Int16Shape shape = Int16Shape::lbp;
  Int16HaarTest haar;
  LbpGrid grid;
  Int16Branch left;
  Int16Branch right;
};

struct Int16Stage {
  /// By shape. Signs are chosen so that a value above the threshold incurs the penalty.
  std::array<std::vector<Int16Stump<Int16HaarTest>>, 4> haar_stumps;
  /// A code that is not in the set incurs the penalty.
  std::vector<Int16Stump<LbpGrid>> lbp_stumps;
  std::vector<std::vector<Int16Node>> trees;
  std::vector<SubrectPair> pairs;
  int16_t fail_above = 0;   ///< See `LeafPenalties`.
  int16_t pass_up_to = 0;   ///< See `LeafPenalties`.
  int queue_threshold = 0;  ///< As in `Int32Stage`.

  bool is_exact() const { return pass_up_to >= fail_above; }
};

bool fits_int16_arithmetic(const cascade::Cascade& cascade);

/// A window's norm is the square root of its contrast times this, rounded. It fits in 15 bits.
double compute_norm_factor(const cascade::Cascade& cascade);

Int16Stage compile_int16_stage(const cascade::Cascade& cascade, const cascade::Stage& stage,
                               const IntegralLayout& layout);

}  // namespace detect::cpu
