#pragma once

#include <span>

#include "core/base/thread_pool.hpp"
#include "core/train/nn/gemm.hpp"
#include "core/train/nn/parameter_layout.hpp"

namespace detect::train::neural {

/// Muon (Jordan et al., 2024) for the hidden layers' weights, and Adam for the other parameters. Muon
/// orthogonalizes each update, so the layers need no batch normalization.
class Optimizer {
 public:
  Optimizer(ParameterLayout layout, ThreadPool& pool);

  /// `learning_rate_scale` is from 0 to 1.
  void step(std::span<float> parameters, std::span<const float> gradients, float learning_rate_scale);

 private:
  void apply_muon(const LayerShape& shape, std::span<float> parameters, std::span<const float> gradients,
                  float learning_rate_scale);
  void apply_adam(int first, int end, std::span<float> parameters, std::span<const float> gradients,
                  float learning_rate_scale);

  ParameterLayout layout_;
  ThreadPool& pool_;
  GemmKernels gemm_ = GemmKernels::select();
  std::vector<float> momentum_;
  std::vector<float> second_moment_;
  float decay_product_ =
      1;  ///< `kSecondMomentDecay` to the power of the step count, for Adam's bias correction.
};

}  // namespace detect::train::neural
