// The layout of a network's float parameters, which are one array during training.
#pragma once

#include <vector>

#include "core/model/verifier.hpp"

namespace detect::train::neural {

/// Patches are processed in blocks of this many. A block's activations are stored by row, column, channel and
/// patch, so the input of one kernel row is a contiguous matrix.
inline constexpr int kBlockSize = 64;

/// The quantization scale of the input bytes.
inline constexpr float kInputScale = 1.0F / 32;

/// A layer's parameters are `fan_in()` rows of `output_channel_count` weights, followed by one row of biases.
struct LayerShape {
  int input_size = 0;
  int output_size = 0;
  int kernel_size = 0;
  int stride = 0;
  int input_channel_count = 0;
  int output_channel_count = 0;  ///< The last layer's are filled up to `nn::kChannelBlock`.
  int offset = 0;                ///< The index of its first parameter.

  int kernel_row_length() const { return kernel_size * input_channel_count; }
  int fan_in() const { return kernel_size * kernel_row_length(); }
  int bias_offset() const { return offset + fan_in() * output_channel_count; }
  int end() const { return bias_offset() + output_channel_count; }
  /// For one patch.
  size_t input_element_count() const { return size_t{1} * input_size * input_size * input_channel_count; }
  size_t output_element_count() const { return size_t{1} * output_size * output_size * output_channel_count; }
};

using ParameterLayout = std::vector<LayerShape>;

/// Only the shapes of the network's layers count.
inline ParameterLayout make_parameter_layout(const model::VerifierStage& network) {
  ParameterLayout layout;
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(network.graph);
  for (const nn::Node& node : network.graph.nodes) {
    const auto& conv = std::get<nn::Conv>(node.op);
    layout.push_back({shapes[layout.size()].width, shapes[layout.size() + 1].width, conv.kernel_size,
                      conv.stride, conv.input_channel_count,
                      round_up(conv.output_channel_count, nn::kChannelBlock),
                      layout.empty() ? 0 : layout.back().end()});
  }
  return layout;
}

}  // namespace detect::train::neural
