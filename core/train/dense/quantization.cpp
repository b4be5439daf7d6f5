#include "core/train/dense/quantization.hpp"

#include <numeric>
#include <ranges>

#include "core/train/dense/shared/update.h"

namespace detect::train::dense {
namespace {

constexpr float kUnit = kActivationUnit;

/// A layer's weight step is this over 2^shift.
float get_unshifted_step(const Layer& layer) {
  return layer.kind == LayerKind::head ? kUnit / nn::kLogitUnit : 1;
}

/// The part of an integer bias that rounds the shift and removes the input's zero point.
int32_t compute_bias_offset(const Layer& layer, const nn::Conv& conv, int channel) {
  const auto weights = std::span(conv.weights).subspan(size_t{1} * channel * layer.fan_in(), layer.fan_in());
  return (1 << conv.shift >> 1) -
         nn::get_padding_value(layer.input) * std::accumulate(weights.begin(), weights.end(), 0);
}

/// The factor for each channel of each tensor.
std::vector<std::vector<float>> compute_channel_scales(const NetworkLayout& layout,
                                                       std::span<const float> maxima) {
  std::vector<std::vector<float>> scales = {
      std::vector<float>(layout.layers[0].input_shape.channel_count, 1)};
  for (const Layer& layer : layout.layers) {
    const auto channel_maxima = maxima.subspan(layer.first_channel, layer.output_shape.channel_count);
    std::vector<float>& scale = scales.emplace_back(channel_maxima.size(), 1);
    if (layer.kind == LayerKind::head) continue;
    const float tensor_max = std::max(std::ranges::max(channel_maxima), 0.01F);
    for (size_t c = 0; c < scale.size(); ++c) {
      // The layer's weights share one step, so scales that differ more would cost them more than they gain.
      scale[c] =
          nn::kMaxActivation / kUnit / std::sqrt(tensor_max * std::max(channel_maxima[c], tensor_max / 4));
      if (layer.kind != LayerKind::upsample_add) continue;
      scale[c] = std::min(scales[layer.input][c], scales[layer.coarse_input][c]);
      scales[layer.input][c] = scales[layer.coarse_input][c] = scale[c];
    }
  }
  return scales;
}

}  // namespace

void rescale_activations(const NetworkLayout& layout, std::span<const float> activation_maxima,
                         OptimizerState& state) {
  const auto scales = compute_channel_scales(layout, activation_maxima);
  const auto scale_parameter = [&](int index, float factor) {
    state.parameters[index] *= factor;
    state.first_moments[index] /= factor;
    state.second_moments[index] /= factor * factor;
  };
  for (const auto& [index, layer] : std::views::enumerate(layout.layers)) {
    const std::vector<float>& input = scales[layer.input];
    const std::vector<float>& output = scales[index + 1];
    for (int i = 0; i < layer.weight_count(); ++i)
      scale_parameter(layer.first_weight + i, output[i / layer.fan_in()] / input[i % input.size()]);
    for (int c = 0; c < layer.bias_count(); ++c) scale_parameter(layer.first_bias() + c, output[c]);
  }
}

std::vector<float> choose_weight_steps(const NetworkLayout& layout, std::span<const float> parameters) {
  constexpr float kMaxShiftFactor = 1 << 14;
  std::vector<float> steps;
  for (const Layer& layer : layout.layers) {
    std::vector<float> magnitudes = {0};
    for (const float weight : parameters.subspan(layer.first_weight, layer.weight_count()))
      magnitudes.push_back(std::abs(weight));
    std::ranges::sort(magnitudes);
    // AVX2 sums the products of small weights in 16 bits, which is faster.
    const float min_step = std::max(magnitudes.back() / 127, magnitudes[magnitudes.size() * 99 / 100] / 63);
    const float max_step = get_unshifted_step(layer);
    steps.push_back(
        std::exp2(std::ceil(std::log2(std::clamp(min_step, max_step / kMaxShiftFactor, max_step)))));
  }
  return steps;
}

nn::Graph quantize_graph(nn::Graph graph, std::span<const float> parameters,
                         std::span<const float> weight_steps) {
  const NetworkLayout layout = NetworkLayout::from_graph(graph, graph.input.size());
  for (const auto& [node, layer, step] : std::views::zip(graph.nodes, layout.layers, weight_steps)) {
    auto* conv = std::get_if<nn::Conv>(&node.op);
    if (!conv) continue;
    conv->shift = std::ilogb(get_unshifted_step(layer) / step);
    conv->weights.resize(layer.weight_count());
    for (int i = 0; i < layer.weight_count(); ++i)
      conv->weights[i] =
          static_cast<int8_t>(quantize_weight(parameters[layer.first_weight + i], step) / step);
    conv->biases.resize(layer.bias_count());
    for (int c = 0; c < layer.bias_count(); ++c) {
      conv->biases[c] = static_cast<int32_t>(std::lround(parameters[layer.first_bias() + c] * kUnit / step)) +
                        compute_bias_offset(layer, *conv, c);
    }
  }
  return graph;
}

std::vector<float> dequantize_graph(const nn::Graph& graph) {
  const NetworkLayout layout = NetworkLayout::from_graph(graph, graph.input.size());
  std::vector<float> parameters;
  for (const auto& [node, layer] : std::views::zip(graph.nodes, layout.layers)) {
    const auto* conv = std::get_if<nn::Conv>(&node.op);
    if (!conv) continue;
    const float step = std::ldexp(get_unshifted_step(layer), -conv->shift);
    for (const int8_t weight : conv->weights) parameters.push_back(static_cast<float>(weight) * step);
    for (int c = 0; c < layer.bias_count(); ++c)
      parameters.push_back(static_cast<float>(conv->biases[c] - compute_bias_offset(layer, *conv, c)) * step /
                           kUnit);
  }
  return parameters;
}

}  // namespace detect::train::dense
