#include "cl/cascade/corner_reads.hpp"

#include <algorithm>
#include <map>

#include "cl/cascade/read_step.hpp"
#include "core/cascade/exact.hpp"

namespace detect::opencl {

std::optional<CornerReads> compute_corner_reads(const cascade::Feature& feature, const Tile& tile) {
  const std::optional<cascade::MergedFeature> merged = cascade::merge_corners(feature);
  if (!merged) return std::nullopt;
  std::map<int, int> weights;
  for (int i = 0; i < 4 + 2 * merged->pair_count; ++i) {
    const int weight = i < 4 ? std::array{1, -1, -1, 1}[i] : i % 2 == 0 ? merged->factor : -merged->factor;
    weights[tile.get_offset(merged->corners[i], feature.tilted)] += weight;
  }
  CornerReads reads;
  for (const auto& [offset, weight] : weights) {
    if (offset * sizeof(uint32_t) >= 1 << layout::kOffsetBits ||
        std::abs(weight) >= 1 << (31 - layout::kOffsetBits))
      return std::nullopt;
    if (weight != 0) reads.push_back({offset, weight});
  }
  if (reads.size() > layout::kMaxCornerReads) return std::nullopt;
  return reads;
}

int count_max_corner_reads(const cascade::Cascade& cascade, const Tile& tile) {
  size_t max_count = 0;
  for (const cascade::Stage& stage : cascade.stages) {
    for (const cascade::Tree& tree : stage.trees) {
      for (const cascade::Node& node : tree) {
        const std::optional<CornerReads> reads = compute_corner_reads(node.feature, tile);
        if (!reads) return 0;
        max_count = std::max(max_count, reads->size());
      }
    }
  }
  return static_cast<int>(max_count);
}

// Each feature in turn swaps its reads to the steps where they conflict least. A few iterations of that come
// within 5% of the best order.
void minimize_bank_conflicts(std::span<CornerReads> features, int step_count) {
  constexpr int kIterationCount = 4;
  std::vector<ReadStep> step_reads(step_count);
  // A step lasts as long as its fullest bank, so the remaining conflicts should be in the last steps.
  const auto compute_cost = [&](int step, CornerRead read) {
    return read.weight == 0 ? 0 : step_reads[step].count_conflicts(read.offset) * (step_count - step);
  };
  for (int iteration = 0; iteration < kIterationCount; ++iteration) {
    for (CornerReads& reads : features) {
      reads.resize(step_count);
      for (int i = 0; i < step_count && iteration > 0; ++i) {
        if (reads[i].weight != 0) step_reads[i].remove(reads[i].offset);
      }
      for (int i = 0; i < step_count; ++i) {
        for (int j = 0; j < i; ++j) {
          if (compute_cost(i, reads[j]) + compute_cost(j, reads[i]) <=
              compute_cost(i, reads[i]) + compute_cost(j, reads[j]))
            std::swap(reads[i], reads[j]);
        }
      }
      for (int i = 0; i < step_count; ++i) {
        if (reads[i].weight != 0) step_reads[i].add(reads[i].offset);
      }
    }
  }
  for (CornerReads& reads : features) {
    for (int i = 0; i < step_count; ++i) {
      if (reads[i].weight == 0) reads[i].offset = step_reads[i].find_free_offset();
    }
  }
}

}  // namespace detect::opencl
