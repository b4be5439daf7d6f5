#include "core/train/nn/optimizer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace detect::train::neural {
namespace {

constexpr float kMomentum = 0.9F;
constexpr float kSecondMomentDecay = 0.99F;

/// Moves all singular values of `matrix` to about 1, by Newton-Schulz iteration.
void orthogonalize(std::vector<float>& matrix, int columns, const GemmKernels& gemm) {
  constexpr float kLinear = 3.4445F;
  constexpr float kCubic = -4.775F;
  constexpr float kQuintic = 2.0315F;
  const int rows = static_cast<int>(matrix.size()) / columns;
  const float norm = std::sqrt(std::transform_reduce(matrix.begin(), matrix.end(), matrix.begin(), 1e-20F));
  for (float& entry : matrix) entry /= norm;

  const size_t square_size = size_t{1} * columns * columns;
  for (int step = 0; step < 5; ++step) {
    std::vector<float> gram(square_size);
    gemm.add_at_b({matrix.data(), rows, columns}, {matrix.data(), rows, columns},
                  {gram.data(), columns, columns});
    std::vector<float> factor(square_size);
    gemm.add_a_b({gram.data(), columns, columns}, {gram.data(), columns, columns},
                 {factor.data(), columns, columns});
    for (size_t i = 0; i < square_size; ++i) factor[i] = kCubic * gram[i] + kQuintic * factor[i];
    for (size_t i = 0; i < square_size; i += columns + 1) factor[i] += kLinear;
    std::vector<float> next(matrix.size());
    gemm.add_a_b({matrix.data(), rows, columns}, {factor.data(), columns, columns},
                 {next.data(), rows, columns});
    matrix = std::move(next);
  }
}

}  // namespace

Optimizer::Optimizer(ParameterLayout layout, ThreadPool& pool)
    : layout_(std::move(layout)),
      pool_(pool),
      momentum_(layout_.back().end()),
      second_moment_(momentum_.size()) {}

void Optimizer::step(std::span<float> parameters, std::span<const float> gradients,
                     float learning_rate_scale) {
  decay_product_ *= kSecondMomentDecay;
  // The last layers have the most weights, so they are scheduled first.
  pool_.parallel_for(layout_.size(), [&](size_t from_end) {
    const LayerShape& shape = layout_[layout_.size() - 1 - from_end];
    for (int i = shape.offset; i < shape.end(); ++i)
      momentum_[i] += (1 - kMomentum) * (gradients[i] - momentum_[i]);
    const bool is_last = from_end == 0;
    if (!is_last) apply_muon(shape, parameters, gradients, learning_rate_scale);
    apply_adam(is_last ? shape.offset : shape.bias_offset(), shape.end(), parameters, gradients,
               learning_rate_scale);
  });
}

void Optimizer::apply_muon(const LayerShape& shape, std::span<float> parameters,
                           std::span<const float> gradients, float learning_rate_scale) {
  constexpr float kLearningRate = 0.04F;
  constexpr float kWeightDecay = 0.04F;
  std::vector<float> direction(shape.bias_offset() - shape.offset);
  for (size_t k = 0, i = shape.offset; k < direction.size(); ++k, ++i)
    direction[k] = kMomentum * momentum_[i] + (1 - kMomentum) * gradients[i];
  orthogonalize(direction, shape.output_channel_count, gemm_);
  for (size_t k = 0, i = shape.offset; k < direction.size(); ++k, ++i)
    parameters[i] -= learning_rate_scale * kLearningRate * (direction[k] + kWeightDecay * parameters[i]);
}

void Optimizer::apply_adam(int first, int end, std::span<float> parameters, std::span<const float> gradients,
                           float learning_rate_scale) {
  constexpr float kLearningRate = 0.005F;
  for (int i = first; i < end; ++i) {
    second_moment_[i] += (1 - kSecondMomentDecay) * (gradients[i] * gradients[i] - second_moment_[i]);
    parameters[i] -= learning_rate_scale * kLearningRate * momentum_[i] /
                     (std::sqrt(second_moment_[i] / (1 - decay_product_)) + 1e-8F);
  }
}

}  // namespace detect::train::neural
