// The text that a training prints before it starts and after it ends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/training/validation.hpp"

namespace detect::app {

/// For example "1 image" or "2 images".
std::string format_quantity(size_t count, std::string_view noun);

/// The list of `recommendations`, and a command that uses the model.
std::string format_closing_text(const std::vector<std::string>& recommendations,
                                const std::string& output_path);

/// One line each for the data that was dropped, and for the data that is used.
std::vector<std::string> describe_dataset(const train::Dataset& dataset);

/// The validation report, recommendations if it is poor, and a command that uses the model.
std::string format_training_summary(const std::string& output_path, const train::Dataset& dataset,
                                    const train::State& state, const engine::ValidationResult& validation);

}  // namespace detect::app
