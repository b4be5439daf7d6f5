#pragma once

#include "core/train/nn/backprop.hpp"
#include "core/train/nn/loss.hpp"
#include "core/train/nn/optimizer.hpp"
#include "core/train/nn/quantizer.hpp"

namespace detect::train::neural {

/// A multiple of `kBlockSize` patches.
struct Batch {
  std::vector<uint8_t> inputs;
  std::vector<TrainingTarget> targets;
};

/// Trains one network for `step_count` steps. The last 10% of the steps use quantization-aware training.
class NetworkTrainer {
 public:
  /// `network` provides the shapes. `sample_uniform` returns random numbers in [-1, 1].
  NetworkTrainer(model::VerifierStage network, size_t step_count, Backprop& backprop,
                 const std::function<double()>& sample_uniform, ThreadPool& pool);

  Loss train_step(const Batch& batch);

  /// Valid after the last step.
  model::VerifierStage get_quantized_network() const;

 private:
  model::VerifierStage network_;
  ParameterLayout layout_;
  size_t step_count_;
  size_t step_index_ = 0;
  Backprop& backprop_;
  ThreadPool& pool_;
  Optimizer optimizer_;
  std::vector<float> parameters_;
  std::optional<Quantizer> quantizer_;
};

}  // namespace detect::train::neural
