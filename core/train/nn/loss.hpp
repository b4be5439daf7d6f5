#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/train/nn/parameter_layout.hpp"

namespace detect::train::neural {

/// The box regression target, in fractions of the box's size: x, y, width and height.
using BoxDeltas = std::array<float, model::kVerifierOutputCount - 1>;

/// The target for one patch: box deltas for a positive, and empty for a negative.
using TrainingTarget = std::optional<BoxDeltas>;

/// The loss of a batch: binary cross-entropy for the logit, and Huber loss for the box of a positive.
struct Loss {
  /// `outputs` have the layout of `Backprop::forward`.
  Loss(std::span<const float> outputs, std::span<const TrainingTarget> targets);

  double total = 0;
  std::vector<float> gradients;  ///< Of `total`, with respect to each output.
  std::vector<float> errors;     ///< For each patch, the predicted probability of the wrong class.
};

}  // namespace detect::train::neural
