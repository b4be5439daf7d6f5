#include "core/train/nn/network_trainer.hpp"

#include <algorithm>
#include <cmath>

namespace detect::train::neural {

NetworkTrainer::NetworkTrainer(model::VerifierStage network, size_t step_count, Backprop& backprop,
                               const std::function<double()>& sample_uniform, ThreadPool& pool)
    : network_(std::move(network)),
      layout_(make_parameter_layout(network_)),
      step_count_(step_count),
      backprop_(backprop),
      pool_(pool),
      optimizer_(layout_, pool),
      parameters_(layout_.back().end()) {
  // He initialization. The last layer is scaled down, so that the initial outputs are near 0.
  for (const LayerShape& shape : layout_) {
    const double init_range = std::sqrt(6.0 / shape.fan_in()) * (&shape == &layout_.back() ? 0.1 : 1);
    for (int i = shape.offset; i < shape.bias_offset(); ++i)
      parameters_[i] = static_cast<float>(init_range * sample_uniform());
  }
}

Loss NetworkTrainer::train_step(const Batch& batch) {
  constexpr double kWarmupFraction = 0.03;
  const double progress = static_cast<double>(step_index_) / static_cast<double>(step_count_);
  if (step_index_++ == step_count_ * 9 / 10) quantizer_.emplace(layout_, parameters_, batch.inputs, pool_);

  const std::span<const float> outputs =
      quantizer_ ? backprop_.forward(quantizer_->fake_quantize(parameters_), quantizer_->activation_scales(),
                                     batch.inputs)
                 : backprop_.forward(parameters_, std::vector<float>(layout_.size()), batch.inputs);
  Loss loss(outputs, batch.targets);
  // A longer schedule has a lower peak learning rate.
  const double peak = std::min(1.0, std::pow(300 / static_cast<double>(step_count_), 0.25));
  const double learning_rate_scale = peak * std::min(0.1 + progress / kWarmupFraction, 1 - progress);
  optimizer_.step(parameters_, backprop_.backward(loss.gradients), static_cast<float>(learning_rate_scale));
  return loss;
}

model::VerifierStage NetworkTrainer::get_quantized_network() const {
  model::VerifierStage network = network_;
  quantizer_.value().write(parameters_, network);
  return network;
}

}  // namespace detect::train::neural
