#include "core/train/progress/remaining_time.hpp"

#include <algorithm>
#include <utility>

namespace detect::train {

RemainingTimeEstimator::RemainingTimeEstimator(const StageSchedule& schedule, const State& state,
                                               LaterWork later_work)
    : schedule_(schedule),
      state_(state),
      later_work_(std::move(later_work)),
      recorded_mining_cost_(state.mining.total_cost) {}

void RemainingTimeEstimator::record_stage_progress(size_t tree_count, double seconds) {
  tree_count_ = tree_count;
  const int64_t mining_cost =
      state_.mining.total_cost - std::exchange(recorded_mining_cost_, state_.mining.total_cost);
  if (tree_count == 0) {
    mining_.add(seconds, static_cast<double>(mining_cost));
  } else if (tree_count == 1) {
    setup_.add(seconds, 1);
  } else {
    boosting_.add(seconds, get_tree_cost(state_.model.cascade().stages.size()));
  }
}

void RemainingTimeEstimator::record_stage_end(double seconds) {
  tree_count_ = 0;
  setup_.add(seconds, 0);
  // Later stages resemble recent ones most, so older measurements decay.
  for (Rate* rate : {&mining_, &boosting_, &setup_}) *rate = {rate->seconds / 2, rate->units / 2};
}

void RemainingTimeEstimator::record_network_progress(const NetworkProgress& progress, double seconds) {
  const NetworkProgress previous = std::exchange(network_progress_, progress);
  if (progress.view_count > previous.view_count) {
    views_.add(seconds, static_cast<double>(progress.view_count - previous.view_count));
  } else {
    const NetworkWork& network = later_work_.networks.at(state_.model.verifier.size());
    steps_.add(seconds,
               static_cast<double>(progress.step_count - previous.step_count) * network.seconds_per_step);
  }
}

double RemainingTimeEstimator::estimate_seconds() const {
  return (state_.stop_reason ? 0 : estimate_stage_seconds()) + estimate_later_seconds();
}

/// Resampling the features costs about as much as three trees.
double RemainingTimeEstimator::get_tree_cost(size_t stage_index) const {
  return 1 + 3.0 / schedule_.get_boosting_config(stage_index).trees_per_resample;
}

// Simulates the remaining stages, each with a typical false positive rate.
double RemainingTimeEstimator::estimate_stage_seconds() const {
  constexpr double kTypicalPassRate = 0.4;
  auto negative_count = static_cast<double>(state_.mining.negatives.size());
  auto budget = static_cast<double>(std::max<int64_t>(0, schedule_.mining_budget - state_.mining.total_cost));
  double rate = state_.mining.false_positive_rate;
  size_t finished_tree_count = tree_count_;
  double seconds = 0;
  const StageSchedule fallback = schedule_.get_fallback_schedule();
  for (size_t index = state_.model.cascade().stages.size();
       index < StageSchedule::kMaxStageCount && rate > fallback.target_false_positive_rate; ++index) {
    const StageSchedule& schedule = rate > StageSchedule::kVerifierInputRate ? schedule_ : fallback;
    const auto sample_count = static_cast<double>(schedule.sample_count);
    const double window_count = std::clamp((sample_count - negative_count) / rate, 0.0, budget);
    budget -= window_count;
    negative_count += window_count * rate;
    seconds += mining_.estimate_seconds(window_count);
    if (negative_count < StageSchedule::kMinSampleCount) break;

    const double tree_count = static_cast<double>(schedule.get_tree_count(index)) -
                              static_cast<double>(std::exchange(finished_tree_count, 0));
    const double relative_size =
        sample_count / static_cast<double>(schedule_.get_current(state_).sample_count);
    seconds += relative_size *
               (setup_.estimate_seconds(1) + boosting_.estimate_seconds(tree_count * get_tree_cost(index)));
    negative_count *= kTypicalPassRate;
    rate *= kTypicalPassRate;
  }
  return seconds;
}

double RemainingTimeEstimator::estimate_later_seconds() const {
  auto view_count = static_cast<double>(later_work_.validation_view_count);
  double step_seconds = 0;
  NetworkProgress finished = network_progress_;
  for (size_t index = state_.model.verifier.size(); index < later_work_.networks.size(); ++index) {
    const NetworkWork& network = later_work_.networks[index];
    view_count += static_cast<double>(network.view_count - finished.view_count);
    step_seconds += static_cast<double>(network.step_count - finished.step_count) * network.seconds_per_step;
    finished = {};
  }
  return (steps_.units > 0 ? steps_.estimate_seconds(step_seconds) : step_seconds) +
         (views_.units > 0 ? views_.estimate_seconds(view_count)
                           : mining_.estimate_seconds(view_count * later_work_.view_cost));
}

}  // namespace detect::train
