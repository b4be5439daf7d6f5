// A cascade compiled for vector code: rectangles become offsets, and stumps are grouped by feature shape.
#pragma once

#include <optional>
#include <type_traits>
#include <vector>

#include "core/backends/cpu/cascade/int16_cascade.hpp"
#include "core/cascade/exact.hpp"

namespace detect::cpu {

enum class Int32Shape {
  halves,  ///< A `MergedFeature` of one pair.
  two_pairs,
  four_pairs,
  weighted,  ///< Three rectangles with arbitrary weights.
  lbp,
};

struct Int32Node {
  std::array<int32_t, 12> offsets{};
  float threshold = 0;
  int32_t factor = 0;
  int32_t left = 0;  ///< The leaves in fixed point. A stump's right one is 0.
  int32_t right = 0;
  Int32Shape shape = Int32Shape::lbp;
  uint8_t left_node = 0;
  uint8_t right_node = 0;
  std::array<float, 3> weights{};
  LbpGrid grid;
};

struct Int32Stage {
  std::array<std::vector<Int32Node>, 5> stumps;  ///< By shape.
  std::vector<std::vector<Int32Node>> trees;
  int32_t fail_below = 0;
  int32_t pass_from = 0;
  /// A vector with at most this many active windows moves them to the stage's queue.
  int queue_threshold = 0;
};

/// The stages for one layout of integral images, whose entries are `int32_t` or `int16_t`.
template <class Entry>
struct CompiledStages {
  IntegralLayout layout;
  std::vector<std::conditional_t<sizeof(Entry) == 4, Int32Stage, Int16Stage>> stages;
};

template <class Entry>
struct CascadeVariants {
  std::array<CompiledStages<Entry>, 2> tile;  ///< For steps 1 and 2.
  CompiledStages<Entry> batch;                ///< For queued windows.
};

/// The immutable data that all scanners of one cascade share.
struct CompiledCascade {
  /// The width of a tile in windows. Its height is that of a band.
  static constexpr int kTileColumnCount = 128;
  static constexpr int kBandRowCount = 128;  ///< In pixels.

  CompiledCascade(const cascade::Cascade& source, int vector_bytes);

  const cascade::Cascade& cascade;
  bool tilted;
  int64_t min_contrast;
  /// If present, it scans the tiles, and `int32` has only its `batch` stages.
  std::optional<CascadeVariants<int16_t>> int16;
  CascadeVariants<int32_t> int32;
  /// Whether `int16` may give false positives, so that `int32` must confirm its hits.
  bool needs_confirmation = false;
};

}  // namespace detect::cpu
