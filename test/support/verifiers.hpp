#pragma once

#include <random>

#include "core/search/verify.hpp"

namespace detect::test {

/// It has random shapes and weights, and about half of all boxes pass it.
model::VerifierStage make_random_stage(std::mt19937& random);

/// A lenient cascade with a verifier of `stage_count` random stages.
model::Model make_random_verified_model(std::mt19937& random, int stage_count);

/// The reference's outputs.
search::VerifierOutputs run_stage(const model::VerifierStage& stage, std::span<const uint8_t> input);

}  // namespace detect::test
