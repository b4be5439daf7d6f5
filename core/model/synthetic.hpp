// Networks with random weights, for a device's self-test and for tests. A seed gives the same ones
// everywhere.
#pragma once

#include <random>

#include "core/model/model.hpp"

namespace detect::model {

/// Fills in the weights, biases and shift of each convolution, such that activations reach both ends of their
/// range.
void randomize_weights(nn::Graph& graph, std::mt19937& random);

/// A verifier whose stages pass every box, with layers of each size that has kernels of its own.
std::vector<VerifierStage> make_synthetic_verifier(std::mt19937& random);

/// A dense model with every kind of layer and head, and a verifier. A part of its cells propose boxes on any
/// texture.
Model make_synthetic_dense_model(std::mt19937& random, int class_count, int keypoint_count);

}  // namespace detect::model
