// Quantization of float parameters to the integers of inference.
#pragma once

#include <span>

#include "core/base/thread_pool.hpp"
#include "core/train/nn/parameter_layout.hpp"

namespace detect::train::neural {

/// The quantization scales of each layer.
class Quantizer {
 public:
  /// Calibrates the scales on `parameters` and on their activations for `inputs`.
  Quantizer(const ParameterLayout& layout, std::span<const float> parameters, std::span<const uint8_t> inputs,
            ThreadPool& pool);

  /// For `Backprop::forward`.
  std::span<const float> activation_scales() const { return activation_scales_; }

  /// Returns `parameters` with each weight rounded to the nearest representable value.
  std::vector<float> fake_quantize(std::span<const float> parameters) const;

  /// Fills in the layers of `network`, which has their shapes.
  void write(std::span<const float> parameters, model::VerifierStage& network) const;

 private:
  float get_input_scale(size_t shape) const {
    return shape == 0 ? kInputScale : activation_scales_[shape - 1];
  }

  ParameterLayout layout_;
  std::vector<float> activation_scales_;
  std::vector<float> weight_scales_;
  std::vector<int> shifts_;
};

}  // namespace detect::train::neural
