#include "core/train/nn/loss.hpp"

#include <algorithm>
#include <cmath>

namespace detect::train::neural {

Loss::Loss(std::span<const float> outputs, std::span<const TrainingTarget> targets)
    : gradients(outputs.size()) {
  constexpr float kBoxScale = float{model::kBoxDeltaUnit} / nn::kLogitUnit;
  constexpr float kMaxBoxGradient = 0.25F;
  // Label smoothing bounds the logits.
  constexpr float kLabelSmoothing = 0.001F;

  for (size_t patch = 0; patch < targets.size(); ++patch) {
    const auto get_index = [&](int output) {
      return (patch / kBlockSize * nn::kChannelBlock + output) * kBlockSize + patch % kBlockSize;
    };
    const TrainingTarget& target = targets[patch];
    const float logit = outputs[get_index(model::kLogit)];
    const float label = target ? 1 - kLabelSmoothing : kLabelSmoothing;
    const float probability = 1 / (1 + std::exp(-logit));
    errors.push_back(target ? 1 - probability : probability);
    gradients[get_index(model::kLogit)] = probability - label;
    total += std::max(logit, 0.0F) + std::log1p(std::exp(-std::abs(logit))) - label * logit;
    if (!target) continue;

    for (int output = model::kDeltaX; output < model::kVerifierOutputCount; ++output) {
      const float error = outputs[get_index(output)] - kBoxScale * (*target)[output - model::kDeltaX];
      const float gradient = gradients[get_index(output)] =
          std::clamp(error / 4, -kMaxBoxGradient, kMaxBoxGradient);
      total += gradient * (error - 2 * gradient);
    }
  }
}

}  // namespace detect::train::neural
