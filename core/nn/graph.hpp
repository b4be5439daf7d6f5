// A quantized network, as plain data. docs/dense.md and docs/algorithm.md give the arithmetic.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::nn {

/// Activations have 7 bits, so that no instruction that adds two products in 16 bits can saturate.
inline constexpr int kMaxActivation = 127;
/// The value in a graph's input that stands for zero.
inline constexpr int kInputZeroPoint = 64;
/// The channel count of every tensor that a node reads is a multiple of this, except the graph's input.
inline constexpr int kChannelBlock = 16;
/// A logit of 1 in a head's output.
inline constexpr int kLogitUnit = 256;

/// Tensors are stored by row, column and channel.
struct TensorShape {
  int width = 0;
  int height = 0;
  int channel_count = 0;

  Size size() const { return {width, height}; }
  int64_t element_count() const { return size().area() * channel_count; }
  bool operator==(const TensorShape&) const = default;
};

/// Tensor 0 is the graph's input, and node i writes tensor i + 1.
using TensorId = int;

/// A square convolution. Its output is `(bias + products) >> shift`, clamped to 0..`kMaxActivation` unless a
/// head reads it.
struct Conv {
  int kernel_size = 1;
  int stride = 1;
  int padding = 0;  ///< On each side; see `get_padding_value`.
  int input_channel_count = 0;
  int output_channel_count = 0;
  int shift = 0;
  std::vector<int32_t> biases;  ///< By output channel.
  std::vector<int8_t> weights;  ///< By output channel, row, column and input channel.

  int fan_in() const { return kernel_size * kernel_size * input_channel_count; }
  bool operator==(const Conv&) const = default;
};

/// The rounded mean of the first input and the second, which has half its size and is upsampled by
/// repetition.
struct UpsampleAdd {
  bool operator==(const UpsampleAdd&) const = default;
};

struct Node {
  std::variant<Conv, UpsampleAdd> op;
  std::vector<TensorId> inputs;

  bool operator==(const Node&) const = default;
};

enum class HeadKind : uint8_t { class_logits, box, keypoints };

/// Channels of a tensor with 32-bit values, which no node reads.
struct Head {
  HeadKind kind = HeadKind::class_logits;
  TensorId tensor = 0;
  int first_channel = 0;
  int channel_count = 0;

  bool operator==(const Head&) const = default;
};

struct Graph {
  /// For a fully convolutional graph this is the smallest input. It takes any multiple of that width and
  /// height.
  TensorShape input;
  std::vector<Node> nodes;  ///< Each comes after those that write its inputs.
  std::vector<Head> heads;

  bool is_output(TensorId tensor) const;
  bool operator==(const Graph&) const = default;
};

/// The value of positions outside a tensor.
inline int get_padding_value(TensorId tensor) {
  return tensor == 0 ? kInputZeroPoint : 0;
}

/// The shape of each tensor, by `TensorId`, for an input of `input_size` positions.
std::vector<TensorShape> infer_shapes(const Graph& graph, Size input_size);
inline std::vector<TensorShape> infer_shapes(const Graph& graph) {
  return infer_shapes(graph, graph.input.size());
}

/// For an input of the shape `graph.input`.
int64_t count_multiply_adds(const Graph& graph);

/// Adds a node that reads the graph's last tensor, and sets the `input_channel_count` of its `conv`.
Conv& append_conv(Graph& graph, Conv conv);

}  // namespace detect::nn
