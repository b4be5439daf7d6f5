#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/train/nn/parameter_layout.hpp"

namespace detect::train::neural {

/// The forward and backward pass for batches of a fixed size. A returned span is valid until the next call of
/// the same method.
class Backprop {
 public:
  virtual ~Backprop() = default;

  /// `inputs` are consecutive normalized patches. A hidden layer's activations are quantized and clamped as
  /// in inference with its entry of `activation_scales`, unless that is 0. Returns the last layer's outputs
  /// by block, channel and patch.
  virtual std::span<const float> forward(std::span<const float> parameters,
                                         std::span<const float> activation_scales,
                                         std::span<const uint8_t> inputs) = 0;

  /// Maps the gradients of the outputs to those of the parameters, summed over the batch.
  virtual std::span<const float> backward(std::span<const float> gradients) = 0;

  /// Whether it runs on an accelerator, so that the CPU can prepare the next batch.
  virtual bool is_on_device() const { return false; }
};

/// For batches of this many blocks.
using MakeBackprop =
    std::function<std::unique_ptr<Backprop>(const ParameterLayout& layout, size_t block_count)>;

}  // namespace detect::train::neural
