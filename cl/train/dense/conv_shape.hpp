// From a convolution to the products of its forward and backward pass, and the order of their weights.
#pragma once

#include <cstdint>
#include <vector>

#include "cl/train/dense/conv_product.h"

namespace detect::opencl::training {

/// How tensors are stored and multiplied.
enum class ProductFormat : uint8_t {
  float32,   ///< On any device.
  bfloat16,  ///< On tensor cores, with sums in 32-bit floats.
};

/// Its weights are stored by output channel, row, column and input channel.
struct ConvShape {
  int batch_size = 0;
  int input_size = 0;
  int input_channel_count = 0;
  int output_channel_count = 0;
  int kernel_size = 1;
  int stride = 1;
  int padding = 0;

  int get_output_size() const { return (input_size + 2 * padding - kernel_size) / stride + 1; }
  int get_fan_in() const { return kernel_size * kernel_size * input_channel_count; }
};

/// The channel count with which a convolution's output is stored.
inline int pad_channel_count(int channel_count) {
  return (channel_count + kTileSize - 1) / kTileSize * kTileSize;
}

/// A product, and for each of its weights the index among the convolution's, or -1 for a zero.
struct ProductPlan {
  ConvProduct product;
  std::vector<int32_t> weight_indices;
};

/// From the input to the output. The weight gradients use the same product.
ProductPlan plan_forward_product(const ConvShape& shape, ProductFormat format);

/// From the output's gradients to the input's. `input_size` must be a multiple of `stride`.
ProductPlan plan_backward_product(const ConvShape& shape, ProductFormat format);

}  // namespace detect::opencl::training
