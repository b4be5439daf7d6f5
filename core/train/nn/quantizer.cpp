#include "core/train/nn/quantizer.hpp"

#include <algorithm>
#include <cmath>

#include "core/search/patch.hpp"
#include "core/train/nn/cpu_backprop.hpp"

namespace detect::train::neural {
namespace {

constexpr float kMaxWeight = 127;

/// Ignores the largest 0.01% of the activations, which gives the others a finer scale.
float estimate_activation_range(const CpuBackprop& calibration, size_t block_count, size_t shape) {
  std::vector<float> values;
  for (size_t block = 0; block < block_count; ++block)
    values.insert(values.end(), calibration.values(block, shape).begin(),
                  calibration.values(block, shape).end());
  const auto top = values.end() - 1 - std::ssize(values) / 10'000;
  std::ranges::nth_element(values, top);
  return std::max(*top, 1e-3F);
}

float quantize_weight(float weight, float scale) {
  return std::rint(std::clamp(weight / scale, -kMaxWeight, kMaxWeight));
}

}  // namespace

Quantizer::Quantizer(const ParameterLayout& layout, std::span<const float> parameters,
                     std::span<const uint8_t> inputs, ThreadPool& pool)
    : layout_(layout) {
  const size_t block_count =
      std::min<size_t>(inputs.size() / (layout[0].input_element_count() * kBlockSize), 4);
  CpuBackprop calibration(layout, block_count, pool);
  calibration.forward(parameters, std::vector<float>(layout.size()), inputs);

  for (size_t index = 0; index < layout.size(); ++index) {
    const LayerShape& shape = layout[index];
    activation_scales_.push_back(index + 1 == layout.size()
                                     ? 1.0F / nn::kLogitUnit
                                     : estimate_activation_range(calibration, block_count, index) /
                                           nn::kMaxActivation);
    float max_magnitude = 1e-3F;
    for (int i = shape.offset; i < shape.bias_offset(); ++i)
      max_magnitude = std::max(max_magnitude, std::abs(parameters[i]));
    // Inference rescales only by a shift, so the weight scale is this ratio over a power of two.
    const float ratio = activation_scales_.back() / get_input_scale(index);
    shifts_.push_back(std::clamp(std::ilogb(1.15F * ratio * kMaxWeight / max_magnitude), 0, 20));
    weight_scales_.push_back(std::ldexp(ratio, -shifts_.back()));
  }
}

std::vector<float> Quantizer::fake_quantize(std::span<const float> parameters) const {
  std::vector<float> result(parameters.begin(), parameters.end());
  for (size_t index = 0; index < layout_.size(); ++index) {
    const float scale = weight_scales_[index];
    for (int i = layout_[index].offset; i < layout_[index].bias_offset(); ++i)
      result[i] = quantize_weight(result[i], scale) * scale;
  }
  return result;
}

void Quantizer::write(std::span<const float> parameters, model::VerifierStage& network) const {
  for (size_t index = 0; index < layout_.size(); ++index) {
    const LayerShape& shape = layout_[index];
    auto& layer = std::get<nn::Conv>(network.graph.nodes[index].op);
    layer.shift = shifts_[index];
    layer.weights.clear();
    layer.biases.clear();
    for (int output = 0; output < layer.output_channel_count; ++output) {
      // Adding half of the divisor makes the shift round to nearest.
      double bias =
          parameters[shape.bias_offset() + output] / (get_input_scale(index) * weight_scales_[index]) +
          std::floor(std::ldexp(0.5, layer.shift));
      for (int k = 0; k < shape.fan_in(); ++k) {
        const float weight = quantize_weight(
            parameters[shape.offset + k * shape.output_channel_count + output], weight_scales_[index]);
        layer.weights.push_back(static_cast<int8_t>(weight));
        if (index == 0) bias -= nn::kInputZeroPoint * weight;
      }
      layer.biases.push_back(static_cast<int32_t>(std::lround(std::clamp(bias, -0x1p28, 0x1p28))));
    }
  }
}

}  // namespace detect::train::neural
