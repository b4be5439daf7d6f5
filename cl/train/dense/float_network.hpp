#pragma once

#include "cl/train/dense/conv_calls.hpp"
#include "cl/train/dense/float_buffers.hpp"
#include "cl/train/dense/step_layout.h"
#include "core/train/dense/layout.hpp"

namespace detect::opencl::training {

/// A network's parameters, activations and gradients on the device, and the kernels of its passes.
class FloatNetwork {
 public:
  struct Tensor {
    int size = 0;
    int channel_count = 0;  ///< With the padding.
    cl::Buffer values;      ///< A head's are floats in either format.
    cl::Buffer gradients;
  };

  /// Without `is_trained` it has no backward pass.
  FloatNetwork(const TrainingProgram& program, const DeviceQueue& queue, train::dense::NetworkLayout layout,
               int batch_size, bool is_trained);

  const train::dense::NetworkLayout& get_layout() const { return layout_; }
  const Tensor& get_tensor(nn::TensorId id) const { return tensors_.at(id); }
  const cl::Buffer& get_parameters() const { return parameters_; }
  const cl::Buffer& get_parameter_roles() const { return parameter_roles_; }
  const cl::Buffer& get_partial_sums() const { return partial_sums_; }
  /// By layer. `first_matrix_value` is left for the optimizer.
  const std::vector<LayerTable>& get_layer_tables() const { return layer_tables_; }

  /// Quantizes the activations, and the weights of the layers whose step is not 0.
  void enable_quantization(const DeviceQueue& queue, std::span<const float> weight_steps) const;

  /// From the parameters to the operands of the products.
  KernelCalls make_packing_calls() const;
  KernelCalls make_forward_calls() const;
  /// From the heads' gradients to the slices of the parameters' gradients.
  KernelCalls make_backward_calls() const;
  /// They raise the floats in `maxima` to those of the hidden channels.
  KernelCalls make_maxima_calls(const cl::Buffer& maxima) const;

 private:
  struct PackedProduct {
    ConvProduct product{};
    int first_weight = 0;
  };
  struct PackedConv {
    PackedProduct forward;
    PackedProduct backward;
    int first_bias = 0;
    GradientSlices slices;
  };

  void add_tensor(const DeviceQueue& queue, const nn::TensorShape& shape, bool is_head, bool has_gradients);
  void plan_convs(bool is_trained);
  KernelCall make_upsample_call(std::string name, nn::TensorId coarse_id, const auto&... arguments) const;
  bool is_masked(nn::TensorId id) const;

  const Context& context_;
  const TrainingTuning& tuning_;
  train::dense::NetworkLayout layout_;
  int batch_size_;
  std::vector<Tensor> tensors_;
  std::vector<PackedConv> convs_;  ///< By layer.
  std::vector<LayerTable> layer_tables_;
  int packed_weight_count_ = 0;
  int packed_bias_count_ = 0;
  cl::Buffer parameters_, parameter_roles_, partial_sums_;
  cl::Buffer is_quantized_, weight_steps_;
  cl::Buffer weight_indices_, packed_weights_, bias_indices_, packed_biases_;
};

}  // namespace detect::opencl::training
