#pragma once

#include "core/train/dense/backend.hpp"

namespace detect::train::dense {

/// Updates one layer's part of `state`, from `gradients` times `gradient_scale`.
void update_layer(const Layer& layer, std::span<const float> gradients, float gradient_scale,
                  const StepRates& rates, OptimizerState& state);

}  // namespace detect::train::dense
