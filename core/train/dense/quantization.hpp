// Between a network in floats and one in integers. In floats, an integer activation is `kActivationUnit`
// times too large and a head's output `nn::kLogitUnit` times, so only the weights need a step for each layer.
#pragma once

#include "core/train/dense/backend.hpp"

namespace detect::train::dense {

/// Scales each channel so that its entry in `activation_maxima` is within the range of integer activations.
/// The network's outputs stay the same.
void rescale_activations(const NetworkLayout& layout, std::span<const float> activation_maxima,
                         OptimizerState& state);

/// A power of two for each layer: the smallest at which all weights fit 8 bits, and nearly all fit 7.
std::vector<float> choose_weight_steps(const NetworkLayout& layout, std::span<const float> parameters);

/// Fills in the weights, biases and shifts of `graph`.
nn::Graph quantize_graph(nn::Graph graph, std::span<const float> parameters,
                         std::span<const float> weight_steps);

/// The parameters at which a `NetworkTrainer` with quantization computes what `graph` does.
std::vector<float> dequantize_graph(const nn::Graph& graph);

}  // namespace detect::train::dense
