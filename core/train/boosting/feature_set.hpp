#pragma once

#include <optional>
#include <vector>

#include "core/train/boosting/feature_evaluation.hpp"
#include "core/train/boosting/feature_sampling.hpp"
#include "core/train/boosting/samples.hpp"

namespace detect::train {

/// The candidate features of the next trees. Each is evaluated once on all samples and stored as an 8-bit bin
/// index. The best split of any subset is then found from histograms.
class FeatureSet {
 public:
  /// Histograms are accumulated for this many features at once, which share the loads of a sample's index and
  /// weight.
  static constexpr int kGroupSize = 8;

  /// The weight in each bin, by group, class, bin and feature.
  using Histograms = std::vector<int32_t>;

  /// `count` is a multiple of `kGroupSize`. Call `resample` before anything else.
  FeatureSet(const Samples& samples, size_t count, ThreadPool& pool);

  /// Keeps the best eighth of the features, adds mutations of them, and samples the rest at random.
  void resample(Random& random);

  Histograms compute_histograms(const WeightedSamples& subsample) const;

  struct Split {
    cascade::Node node;  ///< Its branches are unset.
    size_t feature_index = 0;
    std::array<uint32_t, 8> left_bins{};  ///< A bit set.
  };
  /// The split with the lowest impurity. If `is_root` is set, `resample` uses this ranking of the features.
  Split find_best_split(const Histograms& histograms, bool is_root);

  /// Returns the samples of the left and the right child.
  std::array<WeightedSamples, 2> partition(const WeightedSamples& subsample, const Split& split) const;

 private:
  size_t bin_count() const {
    return samples_.kind() == cascade::FeatureKind::haar ? kHaarBinCount : kLbpBinCount;
  }
  size_t group_entry_count() const { return 2 * bin_count() * kGroupSize; }
  const uint32_t* get_words(size_t feature_index) const {
    return &words_[feature_index / 4 * samples_.size()];
  }
  void evaluate_features();

  const Samples& samples_;
  ThreadPool& pool_;
  std::vector<FeaturePattern> patterns_;
  std::vector<cascade::Feature> features_;
  std::vector<Binning> binnings_;
  /// For each four features, one word per sample. The first feature is in the highest byte.
  std::vector<uint32_t> words_;
  /// Each feature's impurity at the last root. Empty before the first tree.
  std::vector<float> root_costs_;
};

}  // namespace detect::train
