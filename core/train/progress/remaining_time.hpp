#pragma once

#include <vector>

#include "core/train/boosting/schedule.hpp"
#include "core/train/verifier/training_plan.hpp"

namespace detect::train {

/// The work of a training that follows the stages.
struct LaterWork {
  std::vector<NetworkWork> networks;  ///< Empty without a verifier.
  size_t validation_view_count = 0;
  double view_cost = 0;  ///< The mean cost of searching one view, in the miner's units.
};

/// Estimates the time until a cascade's training ends: its stages, its networks and the validation. It reads
/// no clock: each `seconds` is the time since the previous call.
class RemainingTimeEstimator {
 public:
  /// `schedule` and `state` must outlive it. `state` is the one that the training updates.
  RemainingTimeEstimator(const StageSchedule& schedule, const State& state, LaterWork later_work);

  /// `tree_count` is 0 during mining.
  void record_stage_progress(size_t tree_count, double seconds);
  void record_stage_end(double seconds);
  void record_network_progress(const NetworkProgress& progress, double seconds);
  void record_network_end() { network_progress_ = {}; }

  double estimate_seconds() const;

 private:
  /// The measured time per unit of some work.
  struct Rate {
    double seconds = 0;
    double units = 0;

    void add(double more_seconds, double more_units) { *this = {seconds + more_seconds, units + more_units}; }
    double estimate_seconds(double work) const { return units > 0 ? work * seconds / units : 0; }
  };

  double get_tree_cost(size_t stage_index) const;
  double estimate_stage_seconds() const;
  double estimate_later_seconds() const;

  const StageSchedule& schedule_;
  const State& state_;
  LaterWork later_work_;

  int64_t recorded_mining_cost_;
  size_t tree_count_ = 0;
  NetworkProgress network_progress_;

  Rate mining_;    ///< In windows.
  Rate boosting_;  ///< In `get_tree_cost`.
  Rate setup_;     ///< In stages: sampling the positives, the first tree, and the threshold.
  Rate views_;     ///< In views that the networks mine.
  Rate steps_;     ///< In the seconds that `NetworkWork` predicts.
};

}  // namespace detect::train
