// Runs the steps of a plan on a back end.
#pragma once

#include "core/train/dense/state.hpp"

namespace detect::train::dense {

struct Progress {
  size_t network_index = 0;
  int step = 0;
  int step_count = 0;
  double loss = 0;  ///< The mean since the last report.
  double steps_per_second = 0;
  double seconds_left = 0;  ///< For all networks.
};

struct LoopCallbacks {
  /// About once a second, and after each network's last step.
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
  /// Every 30 seconds, after each network, and before stopping.
  std::function<void(const TrainingState&)> save = [](const TrainingState&) {};
  /// Asked after each step.
  std::function<bool()> should_stop = [] { return false; };
};

/// Goes on from `state`. Returns whether all networks are finished. Where it was stopped and resumed does not
/// change the result on a CPU.
bool run_training(const Dataset& dataset, const TrainingPlan& plan, TrainingBackend& backend,
                  ThreadPool& pool, const LoopCallbacks& callbacks, TrainingState& state);

}  // namespace detect::train::dense
