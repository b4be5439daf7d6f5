// What a checkpoint holds of a dense training.
#pragma once

#include <string>

#include "core/train/dense/plan.hpp"

namespace detect::train::dense {

struct NetworkState {
  int step = 0;                     ///< The number of steps that are done.
  OptimizerState optimizer;         ///< A finished network has no moments.
  std::vector<float> weight_steps;  ///< Empty until quantization begins.

  bool operator==(const NetworkState&) const = default;
};

/// An element for each network of the plan that has begun.
using TrainingState = std::vector<NetworkState>;

std::string serialize_state(const TrainingPlan& plan, const TrainingState& state);

/// Nothing if `bytes` are damaged, or were written for another plan.
std::optional<TrainingState> parse_state(const TrainingPlan& plan, std::string_view bytes);

/// The model of a finished training, with a `min_score` that validation has yet to choose.
model::Model make_model(const Dataset& dataset, const TrainingPlan& plan, const TrainingState& state);

}  // namespace detect::train::dense
