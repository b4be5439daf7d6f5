#pragma once

#include "core/train/boosting/booster.hpp"
#include "core/train/boosting/state.hpp"
#include "core/train/dataset/dataset.hpp"

namespace detect::train {

/// The hyperparameters of the stages, derived from the dataset. None depends on time or on the hardware.
struct StageSchedule {
  static constexpr size_t kMaxStageCount = 40;
  /// The minimum for each class of a stage.
  static constexpr size_t kMinSampleCount = 100;
  /// The false positive rate at which the verifier replaces the remaining stages.
  static constexpr double kVerifierInputRate = 0.012;

  /// For an object class of high variance, accurate stages would be large and slow. With a verifier they stay
  /// small.
  static bool uses_light_stages(const Dataset& dataset, const Options& options) {
    return options.has_verifier && dataset.is_large_dataset();
  }

  /// `epoch_cost` is the miner's.
  StageSchedule(const Dataset& dataset, const Options& options, int64_t epoch_cost);

  /// The schedule of the fallback stages, which run only in a search without the verifier.
  StageSchedule get_fallback_schedule() const;
  /// The schedule of the next stage of `state`.
  StageSchedule get_current(const State& state) const {
    return state.verified_stage_count > 0 ? get_fallback_schedule() : *this;
  }

  /// Bounds on the fraction of the positives that a stage rejects.
  struct MissRateRange {
    double min;
    double max;
  };

  MissRateRange get_miss_rate_range(size_t stage_index) const;
  size_t get_tree_count(size_t stage_index) const;
  BoostingConfig get_boosting_config(size_t stage_index) const;

  size_t sample_count = 0;    ///< For each class and stage.
  int64_t mining_budget = 0;  ///< For all stages together, in windows.
  bool is_large_dataset = false;
  bool has_light_stages = false;
  bool is_fallback = false;  ///< Accepts a high miss rate, to finish in few stages.
  size_t max_tree_count = 200;
  double target_false_positive_rate = 3e-7;  ///< For each window, of the whole cascade.
  cascade::FeatureKind features = cascade::FeatureKind::haar;
};

}  // namespace detect::train
