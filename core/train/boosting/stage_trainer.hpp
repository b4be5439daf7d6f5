// Trains one stage at a time: mines negatives, samples positives, boosts, and sets the threshold.
#pragma once

#include <functional>
#include <optional>

#include "core/train/boosting/negative_miner.hpp"

namespace detect::train {

class StageTrainer {
 public:
  /// Called from the thread of `add_stage` with the count of the stage's finished trees, which is 0 during
  /// mining. It may throw.
  using ProgressCallback = std::function<void(size_t tree_count)>;

  StageTrainer(const Dataset& dataset, const Options& options, MakeBackend make_backend, ThreadPool& pool);

  const StageSchedule& schedule() const { return schedule_; }
  /// The cost of searching one training image, in the units of `MiningState::total_cost`.
  double get_mean_view_cost() const {
    return static_cast<double>(miner_.epoch_cost()) / static_cast<double>(dataset_.training.images.size());
  }
  State make_initial_state() const;
  /// Whether a state from a checkpoint is consistent with this dataset and these options.
  bool can_resume_from(const State& state) const;

  /// Adds one stage, or returns why the cascade is complete.
  std::optional<StopReason> add_stage(State& state, const ProgressCallback& on_progress) const;

 private:
  struct PositiveSamples {
    PatchSet patches;
    double pass_rate = 0;  ///< The fraction of the generated patches that passed the cascade.
  };
  PositiveSamples sample_positives(const cascade::Cascade& cascade, bool is_holdout, size_t count) const;

  const Dataset& dataset_;
  const Options& options_;
  ThreadPool& pool_;
  NegativeMiner miner_;
  StageSchedule schedule_;
};

}  // namespace detect::train
