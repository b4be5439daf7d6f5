// The kernels that compute a `ConvProduct`, in either format.
#pragma once

#include "cl/train/dense/kernel_sequence.hpp"

namespace detect::opencl::training {

struct ProductOperands {
  cl::Buffer source;
  cl::Buffer weights;  ///< In the order of `ProductPlan::weight_indices`.
  int first_weight = 0;
  cl::Buffer biases;  ///< Floats, one for each of the destination's channels.
  int first_bias = 0;
  cl::Buffer activations;  ///< The destination's, in the backward pass.
  cl::Buffer destination;
  cl::Buffer is_quantized;  ///< One int.
  bool is_masked = true;    ///< Whether gradients pass through the destination's activation.
};

KernelCall make_product_call(const TrainingTuning& tuning, const ConvProduct& product, ConvEpilogue epilogue,
                             const ProductOperands& operands);

/// The weight gradients are first summed over slices of the rows. Each slice has, for each output channel, a
/// float for each weight, and then `kChunkSize` for the bias.
struct GradientSlices {
  int slice_count = 0;
  int slice_row_count = 0;
  int channel_stride = 0;  ///< In floats.
  int slice_stride = 0;
};

GradientSlices plan_gradient_slices(const TrainingTuning& tuning, const ConvProduct& product,
                                    int compute_unit_count);

struct WeightGradientOperands {
  cl::Buffer source;
  cl::Buffer output_gradients;
  cl::Buffer partial_sums;
  int first_partial_sum = 0;  ///< In floats.
};

KernelCall make_weight_gradient_call(const TrainingTuning& tuning, const ConvProduct& product,
                                     const GradientSlices& slices, const WeightGradientOperands& operands);

inline size_t get_value_bytes(ProductFormat format) {
  return format == ProductFormat::float32 ? 4 : 2;
}

/// A tensor of zeros, with the two constant chunks that `ConvProduct` describes.
cl::Buffer make_tensor(const Context& context, const DeviceQueue& queue, ProductFormat format,
                       size_t value_count);

}  // namespace detect::opencl::training
