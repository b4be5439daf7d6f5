#include "core/train/boosting/group_histograms.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace detect::train {

GroupHistograms::GroupHistograms(const int32_t* weights, cascade::FeatureKind kind)
    : weights_(weights), bin_count_(kind == cascade::FeatureKind::haar ? kHaarBinCount : kLbpBinCount) {
  // Every sample is in one bin of each feature, so all have the same totals.
  for (const int class_index : {kNegative, kPositive}) {
    int32_t total = 0;
    for (int index = 0; index < bin_count_; ++index) total += *bin(class_index, index);
    totals_[class_index].fill(total);
  }
}

inline void GroupHistograms::add_bin(int index, Weights& sums) const {
  for (const int class_index : {kNegative, kPositive}) {
    for (int k = 0; k < kGroupSize; ++k) sums[class_index][k] += bin(class_index, index)[k];
  }
}

inline GroupHistograms::PerFeature<float> GroupHistograms::compute_split_costs(const Weights& left) const {
  const auto impurity = [](int32_t negative_weight, int32_t positive_weight) {
    return std::sqrt(static_cast<float>(negative_weight) * static_cast<float>(positive_weight));
  };
  PerFeature<float> costs;
  for (int k = 0; k < kGroupSize; ++k) {
    costs[k] =
        impurity(left[kNegative][k], left[kPositive][k]) +
        impurity(totals_[kNegative][k] - left[kNegative][k], totals_[kPositive][k] - left[kPositive][k]);
  }
  return costs;
}

inline bool GroupHistograms::favors_positives(int code, int feature) const {
  const auto to_float = [](int32_t weight) { return static_cast<float>(weight); };
  return to_float(bin(kPositive, code)[feature]) * to_float(totals_[kNegative][feature]) >
         to_float(bin(kNegative, code)[feature]) * to_float(totals_[kPositive][feature]);
}

GroupHistograms::PerFeature<float> GroupHistograms::compute_costs() const {
  Weights left{};
  if (bin_count_ == kLbpBinCount) {
    for (int code = 0; code < kLbpBinCount; ++code) {
      for (int k = 0; k < kGroupSize; ++k) {
        const int32_t goes_left = favors_positives(code, k) ? 0 : -1;
        left[kNegative][k] += bin(kNegative, code)[k] & goes_left;
        left[kPositive][k] += bin(kPositive, code)[k] & goes_left;
      }
    }
    return compute_split_costs(left);
  }
  PerFeature<float> min_costs;
  min_costs.fill(std::numeric_limits<float>::max());
  for (int index = 0; index < kHaarBinCount - 1; ++index) {
    add_bin(index, left);
    const PerFeature<float> costs = compute_split_costs(left);
    for (int k = 0; k < kGroupSize; ++k) min_costs[k] = std::min(min_costs[k], costs[k]);
  }
  return min_costs;
}

int GroupHistograms::find_first_right_bin(int feature) const {
  std::array<float, kHaarBinCount - 1> costs{};
  Weights left{};
  for (int index = 0; index < kHaarBinCount - 1; ++index) {
    add_bin(index, left);
    costs[index] = compute_split_costs(left)[feature];
  }
  // If empty bins separate the classes, their middle maximizes the margin.
  const auto first = std::ranges::min_element(costs);
  const auto end = std::find_if(first, costs.end(), [&](float cost) { return cost != *first; });
  return static_cast<int>(first - costs.begin() + (end - first + 1) / 2);
}

std::array<uint32_t, 8> GroupHistograms::find_left_codes(int feature) const {
  std::array<uint32_t, 8> subset{};
  for (int code = 0; code < kLbpBinCount; ++code)
    subset[code / 32] |= uint32_t{!favors_positives(code, feature)} << code % 32;
  return subset;
}

}  // namespace detect::train
