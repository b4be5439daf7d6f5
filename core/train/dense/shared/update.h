// Fake quantization, and the elementwise parts of the optimizer. See types.h.
#ifndef __OPENCL_VERSION__
#pragma once
#include "core/train/dense/shared/types.h"
namespace detect::train::dense {
#endif

enum {
  kActivationUnit = 16,  ///< The integer activation that stands for 1.
  kNewtonSchulzStepCount = 5,
};

/// The network's input, from its integer value.
TRAIN_FUNCTION float dequantize_input(int value) {
  return (value - 64) * (1.0F / (int)kActivationUnit);
}

/// The output of a hidden layer from its sum with the bias, or of `upsample_add` from the mean of its inputs.
TRAIN_FUNCTION float activate(float sum, bool is_quantized) {
  const float value = max(sum, 0.0F);
  return is_quantized ? (int)min(value * (int)kActivationUnit + 0.5F, 127.0F) * (1.0F / (int)kActivationUnit)
                      : value;
}

/// Whether the gradient passes through a hidden layer's output. Rounding counts as the identity.
TRAIN_FUNCTION bool is_active(float output, bool is_quantized) {
  return output > 0 && (!is_quantized || output < 127.0F / (int)kActivationUnit);
}

/// The weight that the forward and backward passes use while quantization is on. Biases are used as they are.
TRAIN_FUNCTION float quantize_weight(float weight, float step) {
  return clamp(floor(weight / step + 0.5F), -127.0F, 127.0F) * step;
}

/// The factor for all gradients. It divides them by `sample_count`, and then limits their norm to 10.
/// `squared_norm` is that of all gradients before this factor.
TRAIN_FUNCTION float compute_gradient_scale(float squared_norm, int sample_count) {
  return 1 / max((float)max(sample_count, 1), 0.1F * sqrt(squared_norm));
}

/// Updates Muon's momentum, and returns the element of the matrix that is orthogonalized.
TRAIN_FUNCTION float update_momentum(float gradient, TRAIN_GLOBAL float* momentum) {
  *momentum += 0.08F * (gradient - *momentum);
  return gradient + 0.92F * (*momentum - gradient);
}

/// Orthogonalization takes a matrix X with a row for each output channel, and divides it by its Frobenius
/// norm plus 1e-12. Each of its steps is X = P X, where this gives P's elements from those of G = X X^T and G
/// G.
TRAIN_FUNCTION float compute_newton_schulz_factor(float gram, float gram_squared, bool is_diagonal) {
  return (is_diagonal ? 3.4445F : 0) - 4.775F * gram + 2.0315F * gram_squared;
}

/// The new weight. `direction` is orthogonalized. `identity` is 1 where `Layer::is_identity`, otherwise 0.
TRAIN_FUNCTION float apply_muon(StepRates rates, float weight, float identity, float direction) {
  return weight - rates.weight_decay * (weight - identity) - rates.muon_rate * direction;
}

/// Updates Adam's moments, and returns the new parameter.
TRAIN_FUNCTION float apply_adam(StepRates rates, float parameter, float gradient,
                                TRAIN_GLOBAL float* first_moment, TRAIN_GLOBAL float* second_moment) {
  *first_moment += 0.1F * (gradient - *first_moment);
  *second_moment += 0.01F * (gradient * gradient - *second_moment);
  return parameter - rates.adam_rate * *first_moment * rates.first_moment_correction /
                         (sqrt(*second_moment * rates.second_moment_correction) + 1e-8F);
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::train::dense
#endif
