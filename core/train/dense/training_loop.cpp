#include "core/train/dense/training_loop.hpp"

#include "core/base/error.hpp"
#include "core/base/stopwatch.hpp"
#include "core/train/dense/batch_source.hpp"
#include "core/train/dense/quantization.hpp"

namespace detect::train::dense {
namespace {

constexpr double kProgressIntervalSeconds = 1;
constexpr double kCheckpointIntervalSeconds = 30;

/// Rescales the activations to the integers' range, and returns the weight steps.
std::vector<float> calibrate(const NetworkPlan& plan, const BatchSource& batches, NetworkTrainer& trainer) {
  constexpr int kBatchCount = 8;
  const NetworkLayout& layout = plan.task.layout;
  // The mean of the batches' maxima lets rare outliers saturate.
  std::vector<float> maxima(layout.channel_count());
  for (int i = 0; i < kBatchCount; ++i) {
    std::ranges::transform(maxima, trainer.measure_activation_maxima(batches.make_calibration_batch(plan, i)),
                           maxima.begin(),
                           [](float mean, float value) { return mean + value / kBatchCount; });
  }
  OptimizerState state = trainer.get_state();
  rescale_activations(layout, maxima, state);
  trainer.set_state(state);
  return choose_weight_steps(layout, state.parameters);
}

/// A mean rate of steps in which older intervals fade.
class StepRateMeter {
 public:
  double add_interval(int step_count, double seconds) {
    const double retained = std::exp(-seconds / 60);
    step_count_ = retained * step_count_ + step_count;
    seconds_ = retained * seconds_ + seconds;
    const double rate = step_count_ / seconds_;
    // The first interval includes the compilation of kernels.
    if (std::exchange(is_first_, false)) step_count_ = seconds_ = 0;
    return rate;
  }

 private:
  double step_count_ = 0;
  double seconds_ = 0;
  bool is_first_ = true;
};

/// The work from `step` of network `index` to the end of the plan, in steps of that network.
double count_remaining_steps(const TrainingPlan& plan, size_t index, int step) {
  const auto get_cost = [](const NetworkPlan& network) {
    return static_cast<double>(network.count_multiply_adds_per_step());
  };
  double count = -step;
  for (const NetworkPlan& network : std::span(plan.networks).subspan(index))
    count += network.step_count * get_cost(network) / get_cost(plan.networks[index]);
  return count;
}

/// Trains the last network of `state`. Returns false if it was stopped.
bool train_network(const TrainingPlan& plan, BatchSource& batches, TrainingBackend& backend,
                   const LoopCallbacks& callbacks, TrainingState& state) {
  const size_t index = state.size() - 1;
  const NetworkPlan& network = plan.networks[index];
  auto& [step, optimizer, weight_steps] = state[index];
  TrainingTask task = network.task;
  if (task.proposer) {
    task.proposer->parameters = dequantize_graph(
        quantize_graph(plan.networks[0].graph, state[0].optimizer.parameters, state[0].weight_steps));
  }
  batches.get_batch(network, step);
  const std::unique_ptr<NetworkTrainer> trainer = backend.make_trainer(task);
  trainer->set_state(optimizer);
  if (!weight_steps.empty()) trainer->enable_quantization(weight_steps);

  StepRateMeter meter;
  Stopwatch since_progress, since_checkpoint;
  for (int reported_step = step;;) {
    const Batch& batch = batches.get_batch(network, step);
    if (step == network.get_first_quantized_step()) {
      weight_steps = calibrate(network, batches, *trainer);
      trainer->enable_quantization(weight_steps);
    }
    trainer->train_step(batch, network.get_rates(step));
    const bool is_finished = ++step == network.step_count, is_stopped = callbacks.should_stop();
    if (!is_finished && !is_stopped && since_progress.seconds() < kProgressIntervalSeconds) continue;

    const LossSum sum = trainer->take_loss();
    if (!std::isfinite(sum.loss))
      fail(ErrorCode::device_failed,
           "the loss is not finite at step {}; continue with --resume --device cpu, or restart with another "
           "--seed",
           step);
    const double rate = meter.add_interval(step - std::exchange(reported_step, step), since_progress.lap());
    callbacks.on_progress({index, step, network.step_count,
                           sum.loss / static_cast<double>(std::max<int64_t>(sum.sample_count, 1)), rate,
                           count_remaining_steps(plan, index, step) / rate});
    if (!is_finished && !is_stopped && since_checkpoint.seconds() < kCheckpointIntervalSeconds) continue;

    since_checkpoint.lap();
    optimizer = trainer->get_state();
    if (is_finished) optimizer = {std::move(optimizer.parameters)};
    callbacks.save(state);
    if (is_finished || is_stopped) return is_finished;
  }
}

}  // namespace

bool run_training(const Dataset& dataset, const TrainingPlan& plan, TrainingBackend& backend,
                  ThreadPool& pool, const LoopCallbacks& callbacks, TrainingState& state) {
  BatchSource batches(dataset.training, plan.sampling, backend, pool);
  for (size_t index = 0; const NetworkPlan& network : plan.networks) {
    if (index == state.size()) {
      const std::vector<float> zeros(network.initial_parameters.size());
      state.push_back({0, {network.initial_parameters, zeros, zeros}});
    }
    if (state[index++].step < network.step_count && !train_network(plan, batches, backend, callbacks, state))
      return false;
  }
  return true;
}

}  // namespace detect::train::dense
