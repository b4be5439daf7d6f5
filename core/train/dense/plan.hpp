// What is trained, and for how long. It depends on the data and the options, and not on the device.
#pragma once

#include "core/model/load.hpp"
#include "core/train/dense/crop_sampler.hpp"
#include "core/train/options.hpp"

namespace detect::train::dense {

struct DenseOptions {
  std::optional<int> step_count;
  std::optional<int> verifier_step_count;
  std::optional<model::LoadedModel> initial;  ///< A dense model.
};

struct NetworkPlan {
  nn::Graph graph;    ///< It has no weights, or outdated ones.
  TrainingTask task;  ///< A verifier's has the proposer's layout, and not yet its parameters.
  std::vector<float> initial_parameters;
  int step_count = 0;
  float muon_rate = 0;

  /// The last tenth of the steps use quantization-aware training.
  int get_first_quantized_step() const { return step_count - divide_up(step_count, 10); }
  /// The learning rate rises over 2% of the steps, and falls linearly to 0 over the last 70%.
  StepRates get_rates(int step) const;
  int64_t count_multiply_adds_per_step() const;
};

struct TrainingPlan {
  SamplingConfig sampling;
  std::vector<NetworkPlan> networks;  ///< The dense network, and a verifier if there is one.
};

TrainingPlan make_plan(const Dataset& dataset, const Options& options, const DenseOptions& dense_options);

}  // namespace detect::train::dense
