// Split selection from the histograms of a group of features.
#pragma once

#include <array>
#include <cstdint>

#include "core/train/boosting/feature_set.hpp"

namespace detect::train {

/// The histograms of one group, by class, bin and feature.
class GroupHistograms {
 public:
  static constexpr int kGroupSize = FeatureSet::kGroupSize;
  template <class Value>
  using PerFeature = std::array<Value, kGroupSize>;

  GroupHistograms(const int32_t* weights, cascade::FeatureKind kind);

  /// The cost of each feature's best split: half of Real AdaBoost's normalization factor Z.
  PerFeature<float> compute_costs() const;

  /// Haar: the first bin that goes right.
  int find_first_right_bin(int feature) const;
  /// LBP: the codes that go left.
  std::array<uint32_t, 8> find_left_codes(int feature) const;

 private:
  using Weights = ByClass<PerFeature<int32_t>>;

  const int32_t* bin(int class_index, int index) const {
    return weights_ + (class_index * bin_count_ + index) * kGroupSize;
  }
  void add_bin(int index, Weights& sums) const;
  PerFeature<float> compute_split_costs(const Weights& left) const;
  bool favors_positives(int code, int feature) const;

  const int32_t* weights_;
  int bin_count_;
  Weights totals_{};
};

}  // namespace detect::train
