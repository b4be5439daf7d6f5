// A network in floats: its layers, and where their parameters are in one array.
#pragma once

#include <vector>

#include "core/nn/graph.hpp"

namespace detect::train::dense {

enum class LayerKind : uint8_t {
  hidden,        ///< A convolution and `activate`. Muon updates its weights, and Adam its biases.
  head,          ///< A 1x1 convolution alone. Adam updates all its parameters.
  upsample_add,  ///< `activate` of the mean of two tensors. Each gets half of the gradient, with no mask.
};

/// Layer i writes tensor i + 1, and tensor 0 is the input. Tensors are stored by row, column and channel, and
/// are 0 outside. A tensor may have several readers.
struct Layer {
  LayerKind kind = LayerKind::hidden;
  nn::TensorId input = 0;
  nn::TensorId coarse_input = 0;  ///< Of `upsample_add`.
  nn::TensorShape input_shape;
  nn::TensorShape output_shape;  ///< The channel count is a multiple of 16, except in a head.
  int kernel_size = 0;           ///< 0 for `upsample_add`.
  int stride = 1;
  int padding = 0;
  /// The index of its first weight among the parameters. The weights are stored by output channel, row,
  /// column and input channel, and the biases follow them.
  int first_weight = 0;
  int first_channel = 0;  ///< The number of output channels of all earlier layers.

  int fan_in() const { return kernel_size * kernel_size * input_shape.channel_count; }
  int weight_count() const { return output_shape.channel_count * fan_in(); }
  int bias_count() const { return kind == LayerKind::upsample_add ? 0 : output_shape.channel_count; }
  int first_bias() const { return first_weight + weight_count(); }
  /// A residual layer's weights include the identity, and decay toward it.
  bool is_residual() const {
    return kind == LayerKind::hidden && kernel_size == 3 && input_shape == output_shape;
  }
  /// `index` counts from `first_weight`.
  bool is_identity(int index) const {
    return is_residual() && index % fan_in() == 4 * input_shape.channel_count + index / fan_in();
  }
};

struct NetworkLayout {
  std::vector<Layer> layers;

  /// `input_size` is in positions, of 4x4 pixels. The graph's weights are not read.
  static NetworkLayout from_graph(const nn::Graph& graph, Size input_size);

  int parameter_count() const { return layers.back().first_bias() + layers.back().bias_count(); }
  int channel_count() const { return layers.back().first_channel + layers.back().output_shape.channel_count; }
  /// Of one forward pass.
  int64_t count_multiply_adds() const;
};

}  // namespace detect::train::dense
