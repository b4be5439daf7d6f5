#include "core/train/dense/cpu/network.hpp"

#include "core/train/dense/cpu/strided_product.hpp"
#include "core/train/dense/shared/update.h"

namespace detect::train::dense {
namespace {

/// Calls `visit` with the index of each parameter of a layer in the layout, and in the transposed matrix.
void for_each_parameter(const Layer& layer, const auto& visit) {
  const int fan_in = layer.fan_in(), pitch = get_channel_pitch(layer);
  for (int c = 0; c < layer.bias_count(); ++c) {
    for (int k = 0; k < fan_in; ++k) visit(layer.first_weight + c * fan_in + k, k * pitch + c);
    visit(layer.first_bias() + c, fan_in * pitch + c);
  }
}

/// Calls `visit` with the offsets of each value of `upsample_add` in its output and its two inputs.
void for_each_upsampled(const Tensor& output, const Tensor& coarse, const auto& visit) {
  for (int y = 0; y < output.shape.height; ++y) {
    for (int x = 0; x < output.shape.width; ++x) {
      const int offset = output.get_offset(x, y), coarse_offset = coarse.get_offset(x / 2, y / 2);
      for (int c = 0; c < output.cell_pitch; ++c) visit(offset + c, coarse_offset + c);
    }
  }
}

template <bool kIsQuantized>
void activate_all(std::span<float> values) {
  for (float& value : values) value = activate(value, kIsQuantized);
}

void mask_gradients(const Tensor& tensor, bool is_quantized) {
  const std::span<const float> values = tensor.values.values();
  float* gradients = tensor.gradients.data();
  // Multiplying keeps the loop free of branches, so that it is vectorized.
  const auto apply = [&](bool is_clamped) {
    for (size_t i = 0; i < values.size(); ++i)
      gradients[i] *= static_cast<float>(is_active(values[i], is_clamped));
  };
  is_quantized ? apply(true) : apply(false);
}

}  // namespace

Tensor::Tensor(nn::TensorShape tensor_shape, int border_size, int channel_pitch)
    : shape(tensor_shape),
      border(border_size),
      cell_pitch(channel_pitch),
      row_pitch((shape.width + 2 * border) * cell_pitch),
      values(size_t{1} * row_pitch * (shape.height + 2 * border)),
      gradients(values.values().size()) {}

TransposedParameters::TransposedParameters(const NetworkLayout& layout) {
  for (const Layer& layer : layout.layers)
    matrices_.emplace_back(size_t{1} * (layer.fan_in() + 1) * get_channel_pitch(layer));
}

void TransposedParameters::clear() {
  for (const FloatBuffer& matrix : matrices_) matrix.clear();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes through the pointer of `get_matrix`.
void TransposedParameters::copy_from(size_t layer_index, const Layer& layer,
                                     std::span<const float> parameters) {
  float* matrix = get_matrix(layer_index);
  for_each_parameter(layer, [&](int plain, int transposed) { matrix[transposed] = parameters[plain]; });
}

void TransposedParameters::copy_to(size_t layer_index, const Layer& layer,
                                   std::span<float> parameters) const {
  const float* matrix = get_matrix(layer_index);
  for_each_parameter(layer, [&](int plain, int transposed) { parameters[plain] = matrix[transposed]; });
}

void PackedParameters::pack_layer(size_t layer_index, const Layer& layer, std::span<const float> parameters,
                                  std::span<const float> weight_steps) {
  std::ranges::copy(parameters.subspan(layer.first_weight, layer.weight_count() + layer.bias_count()),
                    plain.data() + layer.first_weight);
  if (!weight_steps.empty()) {
    for (float& weight : plain.values().subspan(layer.first_weight, layer.weight_count()))
      weight = quantize_weight(weight, weight_steps[layer_index]);
  }
  transposed.copy_from(layer_index, layer, plain.values());
}

NetworkWorkspace::NetworkWorkspace(const NetworkLayout& layout) : layers_(layout.layers) {
  const int border = std::ranges::max(layers_, {}, &Layer::padding).padding;
  tensors_.emplace_back(layers_[0].input_shape, border, layers_[0].input_shape.channel_count);
  for (const Layer& layer : layers_) {
    const Tensor& output = tensors_.emplace_back(
        layer.output_shape, layer.kind == LayerKind::head ? 0 : border, get_channel_pitch(layer));
    const Tensor& input = tensors_[layer.input];
    LayerOffsets& offsets = offsets_.emplace_back();
    for (int y = 0; y < output.shape.height; ++y) {
      for (int x = 0; x < output.shape.width; ++x) {
        offsets.windows.push_back(
            input.get_offset(x * layer.stride - layer.padding, y * layer.stride - layer.padding));
        offsets.outputs.push_back(output.get_offset(x, y));
      }
    }
    const int run_length = layer.kernel_size * input.cell_pitch;
    for (int k = 0; k < layer.fan_in(); ++k) {
      offsets.taps.push_back(k / run_length * input.row_pitch + k % run_length);
      offsets.weight_rows.push_back(k * output.cell_pitch);
    }
  }
}

void NetworkWorkspace::run_forward(const PackedParameters& parameters, bool is_quantized) {
  for (size_t index = 0; index < layers_.size(); ++index) {
    const Layer& layer = layers_[index];
    const Tensor& output = tensors_[index + 1];
    if (layer.kind == LayerKind::upsample_add) {
      const float* fine = tensors_[layer.input].values.data();
      const Tensor& coarse = tensors_[layer.coarse_input];
      for_each_upsampled(output, coarse, [&](int i, int j) {
        output.values.data()[i] = 0.5F * (fine[i] + coarse.values.data()[j]);
      });
    } else {
      run_conv(index, parameters.transposed.get_matrix(index));
    }
    if (layer.kind != LayerKind::head)
      (is_quantized ? activate_all<true> : activate_all<false>)(output.values.values());
  }
}

void NetworkWorkspace::run_conv(size_t index, const float* matrix) {
  const Layer& layer = layers_[index];
  const Tensor& input = tensors_[layer.input];
  const Tensor& output = tensors_[index + 1];
  const LayerOffsets& offsets = offsets_[index];
  const int pitch = output.cell_pitch, run_length = layer.kernel_size * input.cell_pitch;
  for (const int offset : offsets.outputs)
    std::copy_n(matrix + layer.fan_in() * pitch, pitch, output.values.data() + offset);
  add_product({input.values.data(), offsets.windows, input.row_pitch, 1,  //
               matrix, run_length * pitch, pitch,                         //
               output.values.data(), offsets.outputs, pitch, layer.kernel_size, run_length});
}

void NetworkWorkspace::run_backward(const PackedParameters& parameters, bool is_quantized,
                                    TransposedParameters& gradients) {
  for (size_t index = 0; index < layers_.size(); ++index) {
    if (layers_[index].kind != LayerKind::head) tensors_[index + 1].gradients.clear();
  }
  for (size_t index = layers_.size(); index-- > 0;) {
    const Layer& layer = layers_[index];
    const Tensor& output = tensors_[index + 1];
    if (layer.kind == LayerKind::upsample_add) {
      float* fine = tensors_[layer.input].gradients.data();
      const Tensor& coarse = tensors_[layer.coarse_input];
      for_each_upsampled(output, coarse, [&](int i, int j) {
        const float half = 0.5F * output.gradients.data()[i];
        fine[i] += half;
        coarse.gradients.data()[j] += half;
      });
      continue;
    }
    if (layer.kind == LayerKind::hidden) mask_gradients(output, is_quantized);
    backpropagate_conv(index, parameters.plain.data() + layer.first_weight, gradients.get_matrix(index));
  }
}

void NetworkWorkspace::backpropagate_conv(size_t index, const float* weights, float* matrix_gradients) {
  const Layer& layer = layers_[index];
  const Tensor& input = tensors_[layer.input];
  const Tensor& output = tensors_[index + 1];
  const LayerOffsets& offsets = offsets_[index];
  const int pitch = output.cell_pitch, width = output.shape.width;

  float* bias_gradients = matrix_gradients + layer.fan_in() * pitch;
  for (const int offset : offsets.outputs) {
    for (int c = 0; c < pitch; ++c) bias_gradients[c] += output.gradients.data()[offset + c];
  }

  // A band's output gradients stay in the L1 cache.
  const int band_height = std::max(1, 128 / width);
  for (int y = 0; y < output.shape.height; y += band_height) {
    add_product({input.values.data() + offsets.windows[y * width], offsets.taps,
                 layer.stride * input.row_pitch,
                 layer.stride * input.cell_pitch,                                                //
                 output.gradients.data() + offsets.outputs[y * width], output.row_pitch, pitch,  //
                 matrix_gradients, offsets.weight_rows, pitch, std::min(band_height, output.shape.height - y),
                 width});
  }

  if (layer.input == 0) return;
  const int run_length = layer.kernel_size * input.cell_pitch;
  const size_t band_size = size_t{1} * 96;
  for (size_t first = 0; first < offsets.outputs.size(); first += band_size) {
    const size_t count = std::min(band_size, offsets.outputs.size() - first);
    for (int row = 0; row < layer.kernel_size; ++row) {
      add_product({output.gradients.data(), std::span(offsets.outputs).subspan(first, count), 0, 1,  //
                   weights + row * run_length, 0, layer.fan_in(),                                    //
                   input.gradients.data() + row * input.row_pitch,
                   std::span(offsets.windows).subspan(first, count), run_length, 1,
                   output.shape.channel_count});
    }
  }
}

}  // namespace detect::train::dense
