#pragma once

#include <array>
#include <vector>

#include "core/train/boosting/integral_batch.hpp"

namespace detect::train {

/// Indexed by `kNegative` and `kPositive`.
template <class Value>
using ByClass = std::array<Value, 2>;
inline constexpr int kNegative = 0;
inline constexpr int kPositive = 1;

/// The training samples of one stage. A sample's index is 64 times its batch's index, plus its lane.
struct Samples {
  Size window;
  std::vector<IntegralBatch> batches;  ///< Negatives first. Neither class is empty.
  size_t negative_batch_count = 0;

  cascade::FeatureKind kind() const { return batches[0].kind(); }
  size_t size() const { return batches.size() * IntegralBatch::kLaneCount; }
  int get_class(size_t batch) const { return batch < negative_batch_count ? kNegative : kPositive; }
};

/// The weight is an integer, so that sums do not depend on the order.
struct WeightedSample {
  uint32_t sample = 0;
  int32_t weight = 0;
};

/// The weights sum to less than 2^31.
using WeightedSamples = ByClass<std::vector<WeightedSample>>;

}  // namespace detect::train
