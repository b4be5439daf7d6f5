#include "core/train/progress/remaining_time.hpp"

#include "test/support/catch.hpp"
#include "test/support/training.hpp"

namespace detect::test {
namespace {

TEST_CASE("the remaining time includes the networks, their mining and the validation", "[train]") {
  ThreadPool pool(1);
  const train::StageSchedule schedule(make_badge_dataset(pool), {}, 1'000'000);
  train::State state = {.mining = {.negatives = {{12, 12}}}};
  const train::LaterWork work = {
      .networks = {{100, 20, 0.1}, {100, 10, 0.2}}, .validation_view_count = 10, .view_cost = 500};
  train::RemainingTimeEstimator estimator(schedule, state, work);
  train::RemainingTimeEstimator stages_only(schedule, state, {});

  state.mining.total_cost = 1000;
  for (auto* instance : {&estimator, &stages_only}) instance->record_stage_progress(0, 1);
  CHECK(stages_only.estimate_seconds() > 0);
  // 30 seconds of steps, and 40 views of half a second.
  CHECK(estimator.estimate_seconds() - stages_only.estimate_seconds() == Approx(50));

  state.stop_reason = train::StopReason::target_rate_reached;
  CHECK(estimator.estimate_seconds() == Approx(50));
  // Measurements replace the predictions: a view takes 0.1 seconds, and a step twice its predicted time.
  estimator.record_network_progress({.step_count = 0, .view_count = 10}, 1);
  CHECK(estimator.estimate_seconds() == Approx(30 + 3));
  estimator.record_network_progress({.step_count = 50, .view_count = 10}, 10);
  CHECK(estimator.estimate_seconds() == Approx(2 * 25 + 3));

  state.model.verifier.emplace_back();
  estimator.record_network_end();
  CHECK(estimator.estimate_seconds() == Approx(2 * 20 + 2));
}

}  // namespace
}  // namespace detect::test
