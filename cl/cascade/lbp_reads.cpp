#include "cl/cascade/lbp_reads.hpp"

#include <algorithm>

#include "cl/cascade/read_step.hpp"

namespace detect::opencl {
namespace {

using Subset = std::array<uint32_t, 8>;

/// One of the eight symmetries of a grid.
struct GridSymmetry {
  explicit GridSymmetry(int index) : flips_x(index & 1), flips_y(index & 2), transposes(index & 4) {}

  /// The position of a cell in the transformed grid.
  cascade::Corner transform_cell(cascade::Corner cell) const {
    const cascade::Corner flipped = {flips_x ? 2 - cell.x : cell.x, flips_y ? 2 - cell.y : cell.y};
    return transposes ? cascade::Corner{flipped.y, flipped.x} : flipped;
  }

  LbpReads transform_lines(LbpReads reads) const {
    if (flips_x) std::ranges::reverse(reads.columns);
    if (flips_y) std::ranges::reverse(reads.rows);
    if (transposes) std::swap(reads.columns, reads.rows);
    return reads;
  }

  /// The subset for `reads`, whose lines are transformed already.
  Subset permute_subset(const LbpReads& reads) const {
    // With just one set reversed the sums are negative, and the kernel inverts each comparison.
    const bool negated = (reads.columns[2] < reads.columns[0]) != (reads.rows[2] < reads.rows[0]);
    std::array<int, 8> new_bits{};
    for (int i = 0; i < 8; ++i)
      new_bits[i] =
          128 >> (std::ranges::find(cascade::kLbpNeighbors, transform_cell(cascade::kLbpNeighbors[i])) -
                  cascade::kLbpNeighbors.begin());
    Subset result{};
    for (int code = 0; code < 256; ++code) {
      int new_code = negated ? 255 : 0;
      for (int i = 0; i < 8; ++i) new_code ^= code & 128 >> i ? new_bits[i] : 0;
      result[new_code / 32] |= (reads.subset[code / 32] >> code % 32 & 1) << new_code % 32;
    }
    return result;
  }

  bool flips_x, flips_y, transposes;
};

}  // namespace

LbpReads::LbpReads(const cascade::Node& node, const Tile& tile) : subset(node.subset) {
  const Rect& cell = node.feature.rects[0].rect;
  for (int i = 0; i < 4; ++i) {
    columns[i] = cell.x + i * cell.width;
    rows[i] = tile.get_offset({0, cell.y + i * cell.height});
  }
}

// Each node in turn takes its best symmetry. A few iterations of that save a third of the time of the reads,
// and come within 6% of what a long search finds.
void minimize_bank_conflicts(std::span<LbpReads> nodes) {
  constexpr int kIterationCount = 4;
  constexpr int kStepCount = LbpReads::kStepCount;
  std::vector<ReadStep> step_reads(kStepCount);
  std::vector<int> symmetries(nodes.size());
  for (int iteration = 0; iteration < kIterationCount; ++iteration) {
    for (size_t node = 0; node < nodes.size(); ++node) {
      const auto compute_cost = [&](int symmetry) {
        const LbpReads reads = GridSymmetry(symmetry).transform_lines(nodes[node]);
        int total = 0;
        for (int i = 0; i < kStepCount; ++i) {
          const int conflicts = step_reads[i].count_conflicts(reads.get_offset(i));
          total +=
              conflicts * conflicts * conflicts * conflicts;  // A step lasts as long as its fullest bank.
        }
        return total;
      };
      const LbpReads before = GridSymmetry(symmetries[node]).transform_lines(nodes[node]);
      for (int i = 0; i < kStepCount && iteration > 0; ++i) step_reads[i].remove(before.get_offset(i));
      symmetries[node] = std::ranges::min(std::array{0, 1, 2, 3, 4, 5, 6, 7}, {}, compute_cost);
      const LbpReads after = GridSymmetry(symmetries[node]).transform_lines(nodes[node]);
      for (int i = 0; i < kStepCount; ++i) step_reads[i].add(after.get_offset(i));
    }
  }
  for (size_t node = 0; node < nodes.size(); ++node) {
    const GridSymmetry symmetry(symmetries[node]);
    nodes[node] = symmetry.transform_lines(nodes[node]);
    nodes[node].subset = symmetry.permute_subset(nodes[node]);
  }
}

}  // namespace detect::opencl
