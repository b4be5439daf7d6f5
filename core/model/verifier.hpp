// The verifier of a cascade. docs/verifier.md gives its arithmetic and its format.
#pragma once

#include <cstdint>

#include "core/model/model.hpp"

namespace detect::model {

inline constexpr int kMaxVerifierStageCount = 4;

/// The channels of a stage's output tensor.
enum VerifierOutput : uint8_t { kLogit, kDeltaX, kDeltaY, kDeltaWidth, kDeltaHeight, kVerifierOutputCount };

/// A delta of this value would change a box by its own width or height.
inline constexpr int kBoxDeltaUnit = 2048;

/// Sets the heads of a graph whose last tensor has the channels of `VerifierOutput`.
void add_verifier_heads(nn::Graph& graph);

/// The stage whose outputs for a patch are those of `stage` for its mirror image.
VerifierStage mirror_stage(VerifierStage stage);

/// The cascade model that finds the mirror images of what `model` finds.
Model mirror_model(Model model);

}  // namespace detect::model
