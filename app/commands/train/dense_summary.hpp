// The text that the training of a dense model prints before it starts and after it ends.
#pragma once

#include <string>

#include "core/train/dense/plan.hpp"
#include "engine/training/dense_validation.hpp"

namespace detect::app {

std::string describe_dense_plan(const train::dense::Dataset& dataset, const train::dense::TrainingPlan& plan);

/// The validation report, what would help each weak class, and a command that uses the model.
std::string format_dense_summary(const std::string& output_path, const train::dense::Dataset& dataset,
                                 const model::Model& model, const engine::DenseValidation& validation);

}  // namespace detect::app
