#pragma once

#include <vector>

#include "core/train/boosting/feature_set.hpp"

namespace detect::train {

struct BoostingConfig {
  int depth = 2;               ///< The maximum node count on a path from the root to a leaf.
  size_t feature_count = 0;    ///< Candidate features for each split.
  int trees_per_resample = 1;  ///< Trees that share one set of candidates.
  size_t subsample_size = 0;   ///< The approximate sample count on which splits are selected.
};

/// Real AdaBoost with shrinkage.
class Booster {
 public:
  /// Leaf values are multiples of this, so their sums are exact.
  static constexpr double kLeafStep = 1.0 / 1024;

  Booster(const Samples& samples, const BoostingConfig& config, Random random, ThreadPool& pool);

  cascade::Tree train_tree();

  /// The current stage score of each sample of the class.
  std::vector<double> get_scores(int class_index) const;

 private:
  WeightedSamples draw_subsample();
  void grow_tree(cascade::Tree& tree, const WeightedSamples& subsample, FeatureSet::Histograms histograms,
                 int depth);
  void fit_leaves_and_reweight(cascade::Tree& tree);

  const Samples& samples_;
  BoostingConfig config_;
  Random random_;
  ThreadPool& pool_;
  FeatureSet features_;
  int tree_count_ = 0;
  std::vector<double> weights_;  ///< For each sample. They sum to 1.
  std::vector<double> scores_;
};

}  // namespace detect::train
