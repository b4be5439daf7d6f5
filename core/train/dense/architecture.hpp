// The graphs that are trained, and their first parameters. These graphs have no weights yet.
#pragma once

#include <array>

#include "core/train/dense/backend.hpp"

namespace detect::train::dense {

/// The layers at strides 8, 16 and 32.
struct StageShape {
  int channel_count = 0;
  int residual_count = 0;  ///< The 3x3 layers after the one that halves the size.
};
using Architecture = std::array<StageShape, 3>;

nn::Graph make_proposer_graph(const Architecture& architecture, const LossConfig& outputs);
/// The widest layer has 8 times `width` channels.
nn::Graph make_verifier_graph(int width, const LossConfig& outputs);

/// Gives each output tensor the channels and heads of `outputs`.
nn::Graph replace_heads(nn::Graph graph, const LossConfig& outputs);

/// Throws `bad_argument` unless the heads are 1x1 convolutions at strides 8, 16 and 32.
std::vector<HeadConfig> make_head_configs(const nn::Graph& proposer);

/// Random weights, plus the identity in residual layers. `head_biases` are those of the box's size and of the
/// logits.
struct HeadBiases {
  float size = 0;
  float logit = 0;
};
std::vector<float> initialize_parameters(const NetworkLayout& layout, const LossConfig& outputs,
                                         HeadBiases head_biases, uint64_t seed);

}  // namespace detect::train::dense
