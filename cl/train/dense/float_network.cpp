#include "cl/train/dense/float_network.hpp"

#include <limits>

namespace detect::opencl::training {

using train::dense::Layer;
using train::dense::LayerKind;

namespace {

std::vector<ParameterRole> list_parameter_roles(const train::dense::NetworkLayout& layout) {
  std::vector<ParameterRole> roles(layout.parameter_count());
  for (short layer_index = 0; const Layer& layer : layout.layers) {
    for (int i = 0; i < layer.weight_count() + layer.bias_count(); ++i)
      roles[layer.first_weight + i] = {layer_index, short{i < layer.weight_count() && layer.is_identity(i)}};
    ++layer_index;
  }
  return roles;
}

/// Kernels index a buffer's values with 32 bits.
int check_value_count(int64_t count, int batch_size) {
  check_argument(
      count < std::numeric_limits<int>::max() / 2,
      "batch_size={} needs a buffer of {} values, and OpenCL training allows 2^30; use a smaller batch",
      batch_size, count);
  return static_cast<int>(count);
}

}  // namespace

FloatNetwork::FloatNetwork(const TrainingProgram& program, const DeviceQueue& queue,
                           train::dense::NetworkLayout layout, int batch_size, bool is_trained)
    : context_(program.get_context()),
      tuning_(program.get_tuning()),
      layout_(std::move(layout)),
      batch_size_(batch_size),
      parameters_(make_zeros(context_, queue, layout_.parameter_count() * sizeof(float))),
      parameter_roles_(context_.upload(list_parameter_roles(layout_))),
      is_quantized_(make_zeros(context_, queue, sizeof(cl_int))),
      weight_steps_(make_zeros(context_, queue, layout_.layers.size() * sizeof(float))) {
  add_tensor(queue, layout_.layers.front().input_shape, false, false);
  for (const Layer& layer : layout_.layers)
    add_tensor(queue, layer.output_shape, layer.kind == LayerKind::head, is_trained);
  plan_convs(is_trained);
}

void FloatNetwork::add_tensor(const DeviceQueue& queue, const nn::TensorShape& shape, bool is_head,
                              bool has_gradients) {
  check_argument(shape.width == shape.height, "OpenCL training needs square tensors: width={}, height={}",
                 shape.width, shape.height);
  Tensor tensor{.size = shape.width,
                .channel_count = is_head ? pad_channel_count(shape.channel_count) : shape.channel_count};
  const int value_count =
      check_value_count(shape.size().area() * tensor.channel_count * batch_size_, batch_size_);
  tensor.values =
      make_tensor(context_, queue, is_head ? ProductFormat::float32 : tuning_.format, value_count);
  if (has_gradients) tensor.gradients = make_tensor(context_, queue, tuning_.format, value_count);
  tensors_.push_back(tensor);
}

void FloatNetwork::plan_convs(bool is_trained) {
  std::vector<int32_t> weight_indices, bias_indices;
  int64_t partial_sum_count = 0;
  for (const Layer& layer : layout_.layers) {
    PackedConv& conv = convs_.emplace_back();
    LayerTable& table = layer_tables_.emplace_back();
    if (layer.kind == LayerKind::upsample_add) continue;

    const auto append_weights = [&](const ProductPlan& plan) {
      const PackedProduct packed{plan.product, static_cast<int>(weight_indices.size())};
      for (const int32_t index : plan.weight_indices)
        weight_indices.push_back(index < 0 ? -1 : layer.first_weight + index);
      return packed;
    };
    const ConvShape shape{.batch_size = batch_size_,
                          .input_size = layer.input_shape.width,
                          .input_channel_count = layer.input_shape.channel_count,
                          .output_channel_count = layer.output_shape.channel_count,
                          .kernel_size = layer.kernel_size,
                          .stride = layer.stride,
                          .padding = layer.padding};
    conv.forward = append_weights(plan_forward_product(shape, tuning_.format));
    conv.first_bias = static_cast<int>(bias_indices.size());
    for (int i = 0; i < pad_channel_count(layer.bias_count()); ++i)
      bias_indices.push_back(i < layer.bias_count() ? layer.first_bias() + i : -1);
    if (!is_trained) continue;

    if (layer.input != 0) conv.backward = append_weights(plan_backward_product(shape, tuning_.format));
    conv.slices = plan_gradient_slices(tuning_, conv.forward.product, context_.limits().compute_unit_count);
    table = {.first_weight = layer.first_weight,
             .weight_count = layer.weight_count(),
             .fan_in = layer.fan_in(),
             .first_partial_sum = static_cast<int>(partial_sum_count),
             .slice_count = conv.slices.slice_count,
             .slice_stride = conv.slices.slice_stride,
             .channel_stride = conv.slices.channel_stride};
    partial_sum_count += int64_t{table.slice_count} * table.slice_stride;
  }
  packed_weight_count_ = static_cast<int>(weight_indices.size());
  packed_bias_count_ = static_cast<int>(bias_indices.size());
  weight_indices_ = context_.upload(weight_indices);
  bias_indices_ = context_.upload(bias_indices);
  packed_weights_ = context_.make_buffer(weight_indices.size() * get_value_bytes(tuning_.format));
  packed_biases_ = context_.make_buffer(bias_indices.size() * sizeof(float));
  if (is_trained)
    partial_sums_ = context_.make_buffer(check_value_count(partial_sum_count, batch_size_) * sizeof(float));
}

void FloatNetwork::enable_quantization(const DeviceQueue& queue, std::span<const float> weight_steps) const {
  queue.enqueueFillBuffer(is_quantized_, cl_int{1}, 0, sizeof(cl_int));
  if (!weight_steps.empty()) write_floats(queue, weight_steps_, weight_steps);
}

KernelCalls FloatNetwork::make_packing_calls() const {
  const int quad_count = packed_weight_count_ / 4;
  return {make_kernel_call("pack_weights", quad_count, weight_indices_, quad_count, parameters_,
                           parameter_roles_, weight_steps_, packed_weights_),
          make_kernel_call("pack_biases", packed_bias_count_, bias_indices_, packed_bias_count_, parameters_,
                           packed_biases_)};
}

KernelCall FloatNetwork::make_upsample_call(std::string name, nn::TensorId coarse_id,
                                            const auto&... arguments) const {
  const Tensor& coarse = tensors_[coarse_id];
  const int position_quads = coarse.channel_count / 4;
  const int quad_count = batch_size_ * coarse.size * coarse.size * position_quads;
  return make_kernel_call(std::move(name), quad_count, coarse.size, position_quads, quad_count, is_quantized_,
                          arguments...);
}

KernelCalls FloatNetwork::make_forward_calls() const {
  KernelCalls calls;
  for (size_t i = 0; i < convs_.size(); ++i) {
    const Layer& layer = layout_.layers[i];
    const cl::Buffer &input = tensors_[layer.input].values, &output = tensors_[i + 1].values;
    if (layer.kind == LayerKind::upsample_add) {
      calls.push_back(make_upsample_call("upsample_add", layer.coarse_input, input,
                                         tensors_[layer.coarse_input].values, output));
      continue;
    }
    calls.push_back(make_product_call(tuning_, convs_[i].forward.product,
                                      layer.kind == LayerKind::head ? kEpilogueHead : kEpilogueActivation,
                                      {.source = input,
                                       .weights = packed_weights_,
                                       .first_weight = convs_[i].forward.first_weight,
                                       .biases = packed_biases_,
                                       .first_bias = convs_[i].first_bias,
                                       .destination = output,
                                       .is_quantized = is_quantized_}));
  }
  return calls;
}

bool FloatNetwork::is_masked(nn::TensorId id) const {
  return layout_.layers.at(id - 1).kind == LayerKind::hidden;
}

KernelCalls FloatNetwork::make_backward_calls() const {
  KernelCalls calls;
  // The last reader of a tensor stores its gradients, and the others add theirs.
  std::vector<int> is_written(tensors_.size());
  const auto mark_written = [&](nn::TensorId id) { return std::exchange(is_written[id], 1); };
  for (size_t i = convs_.size(); i-- > 0;) {
    const Layer& layer = layout_.layers[i];
    const Tensor &input = tensors_[layer.input], &output = tensors_[i + 1];
    if (layer.kind == LayerKind::upsample_add) {
      const Tensor& coarse = tensors_[layer.coarse_input];
      calls.push_back(make_upsample_call(
          "distribute_gradients", layer.coarse_input, output.gradients, input.values, input.gradients,
          int{is_masked(layer.input)}, mark_written(layer.input), coarse.values, coarse.gradients,
          int{is_masked(layer.coarse_input)}, mark_written(layer.coarse_input)));
      continue;
    }
    calls.push_back(make_weight_gradient_call(tuning_, convs_[i].forward.product, convs_[i].slices,
                                              {.source = input.values,
                                               .output_gradients = output.gradients,
                                               .partial_sums = partial_sums_,
                                               .first_partial_sum = layer_tables_[i].first_partial_sum}));
    if (layer.input == 0) continue;
    calls.push_back(make_product_call(tuning_, convs_[i].backward.product,
                                      mark_written(layer.input) ? kEpilogueAddGradient : kEpilogueGradient,
                                      {.source = output.gradients,
                                       .weights = packed_weights_,
                                       .first_weight = convs_[i].backward.first_weight,
                                       .activations = input.values,
                                       .destination = input.gradients,
                                       .is_quantized = is_quantized_,
                                       .is_masked = is_masked(layer.input)}));
  }
  return calls;
}

KernelCalls FloatNetwork::make_maxima_calls(const cl::Buffer& maxima) const {
  constexpr int kPositionsPerItem = 256;
  KernelCalls calls;
  for (size_t i = 0; i < convs_.size(); ++i) {
    if (layout_.layers[i].kind == LayerKind::head) continue;
    const Tensor& tensor = tensors_[i + 1];
    const int position_quads = tensor.channel_count / 4,
              position_count = batch_size_ * tensor.size * tensor.size;
    calls.push_back(make_kernel_call("find_channel_maxima",
                                     size_t{1} * position_quads * (position_count / kPositionsPerItem + 1),
                                     tensor.values, position_quads, position_count, kPositionsPerItem, maxima,
                                     layout_.layers[i].first_channel));
  }
  return calls;
}

}  // namespace detect::opencl::training
