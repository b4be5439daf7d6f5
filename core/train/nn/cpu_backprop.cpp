#include "core/train/nn/cpu_backprop.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "core/search/patch.hpp"

namespace detect::train::neural {
namespace {

float get_max_activation(float scale) {
  return scale > 0 ? nn::kMaxActivation * scale : std::numeric_limits<float>::infinity();
}

void rectify(std::span<float> values, float scale) {
  const float max_activation = get_max_activation(scale);
  for (float& value : values) value = std::min(std::max(value, 0.0F), max_activation);
  if (scale == 0) return;
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): none is negative, and lround would keep the loop scalar.
  for (float& value : values) value = static_cast<float>(static_cast<int>(value / scale + 0.5F)) * scale;
}

/// Calls `visit(out, in, weights)` with the offsets of the output, the input and the weights, for each output
/// position and kernel row.
template <class Visit>
void for_each_kernel_row(const LayerShape& shape, const Visit& visit) {
  for (int position = 0; position < shape.output_size * shape.output_size; ++position) {
    const int corner =
        (position / shape.output_size * shape.input_size + position % shape.output_size) * shape.stride;
    for (int row = 0; row < shape.kernel_size; ++row) {
      visit(position * shape.output_channel_count * kBlockSize,
            (corner + row * shape.input_size) * shape.input_channel_count * kBlockSize,
            shape.offset + row * shape.kernel_row_length() * shape.output_channel_count);
    }
  }
}

}  // namespace

CpuBackprop::CpuBackprop(ParameterLayout layout, size_t block_count, ThreadPool& pool)
    : layout_(std::move(layout)), pool_(pool), blocks_(block_count) {
  for (Block& block : blocks_) {
    block.values.emplace_back(layout_[0].input_element_count() * kBlockSize);
    for (const LayerShape& shape : layout_)
      block.values.emplace_back(shape.output_element_count() * kBlockSize);
  }
}

std::span<const float> CpuBackprop::forward(std::span<const float> parameters,
                                            std::span<const float> activation_scales,
                                            std::span<const uint8_t> inputs) {
  parameters_.assign(parameters.begin(), parameters.end());
  activation_scales_.assign(activation_scales.begin(), activation_scales.end());
  pool_.parallel_for(blocks_.size(), [&](size_t index) {
    Block& block = blocks_[index];
    const size_t count = layout_[0].input_element_count();
    const uint8_t* bytes = &inputs[index * kBlockSize * count];
    float* value = block.values[0].data();
    for (size_t i = 0; i < count; ++i) {
      for (size_t patch = 0; patch < kBlockSize; ++patch)
        *value++ = static_cast<float>(bytes[patch * count + i] - nn::kInputZeroPoint) * kInputScale;
    }
    for (size_t shape = 0; shape < layout_.size(); ++shape) forward_layer(shape, block);
  });
  outputs_.clear();
  for (const Block& block : blocks_)
    outputs_.insert(outputs_.end(), block.values.back().begin(), block.values.back().end());
  return outputs_;
}

void CpuBackprop::forward_layer(size_t index, Block& block) const {
  const LayerShape& shape = layout_[index];
  const std::vector<float>& input = block.values[index];
  std::vector<float>& output = block.values[index + 1];
  for (size_t row = 0; row < shape.output_element_count(); ++row)
    std::fill_n(&output[row * kBlockSize], kBlockSize,
                parameters_[shape.bias_offset() + row % shape.output_channel_count]);
  for_each_kernel_row(shape, [&](int out, int in, int weights) {
    gemm_.add_at_b({&parameters_[weights], shape.kernel_row_length(), shape.output_channel_count},
                   {&input[in], shape.kernel_row_length(), kBlockSize},
                   {&output[out], shape.output_channel_count, kBlockSize});
  });
  if (index + 1 < layout_.size()) rectify(output, activation_scales_[index]);
}

std::span<const float> CpuBackprop::backward(std::span<const float> gradients) {
  pool_.parallel_for(blocks_.size(), [&](size_t index) {
    Block& block = blocks_[index];
    block.gradients.assign(parameters_.size(), 0);
    const std::span<const float> output_gradients =
        gradients.subspan(index * block.values.back().size(), block.values.back().size());
    std::vector<float> layer_gradients(output_gradients.begin(), output_gradients.end());
    for (size_t shape = layout_.size(); shape-- > 0;)
      layer_gradients = backward_layer(shape, layer_gradients, block);
  });
  std::vector<float>& total = blocks_[0].gradients;
  for (const Block& block : std::span(blocks_).subspan(1))
    std::ranges::transform(total, block.gradients, total.begin(), std::plus());
  return total;
}

std::vector<float> CpuBackprop::backward_layer(size_t index, std::span<const float> gradients,
                                               Block& block) const {
  const LayerShape& shape = layout_[index];
  const std::vector<float>& input = block.values[index];
  std::vector<float> input_gradients(index > 0 ? input.size() : 0);
  for_each_kernel_row(shape, [&](int out, int in, int weights) {
    const Matrix<const float> output_gradient = {&gradients[out], shape.output_channel_count, kBlockSize};
    gemm_.add_a_bt({&input[in], shape.kernel_row_length(), kBlockSize}, output_gradient,
                   {&block.gradients[weights], shape.kernel_row_length(), shape.output_channel_count});
    if (index > 0)
      gemm_.add_a_b({&parameters_[weights], shape.kernel_row_length(), shape.output_channel_count},
                    output_gradient, {&input_gradients[in], shape.kernel_row_length(), kBlockSize});
  });

  std::vector<float> position_sums(size_t{1} * shape.output_channel_count * kBlockSize);
  for (size_t first = 0; first < gradients.size(); first += position_sums.size())
    std::ranges::transform(position_sums, gradients.subspan(first), position_sums.begin(), std::plus());
  for (size_t i = 0; i < position_sums.size(); ++i)
    block.gradients[shape.bias_offset() + i / kBlockSize] += position_sums[i];

  // The straight-through estimator: quantization passes the gradient unchanged, and clamping zeroes it.
  const float max_activation = get_max_activation(index > 0 ? activation_scales_[index - 1] : 0);
  for (size_t i = 0; i < input_gradients.size(); ++i) {
    const float gradient = input_gradients[i];
    input_gradients[i] = (input[i] > 0) == (input[i] < max_activation) ? gradient : 0;
  }
  return input_gradients;
}

}  // namespace detect::train::neural
