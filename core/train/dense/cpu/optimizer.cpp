#include "core/train/dense/cpu/optimizer.hpp"

#include <numeric>

#include "core/train/dense/shared/update.h"
#include "core/train/nn/gemm.hpp"

namespace detect::train::dense {
namespace {

/// Takes all singular values of `matrix` to about 1.
void orthogonalize(std::vector<float>& matrix, int row_count) {
  const auto gemm = neural::GemmKernels::select();
  const int column_count = static_cast<int>(matrix.size()) / row_count;
  const float norm = std::sqrt(std::transform_reduce(matrix.begin(), matrix.end(), matrix.begin(), 0.0F));
  for (float& element : matrix) element /= norm + 1e-12F;
  for (int step = 0; step < kNewtonSchulzStepCount; ++step) {
    std::vector<float> gram(size_t{1} * row_count * row_count), factor(gram.size()), next(matrix.size());
    const neural::Matrix<const float> x = {matrix.data(), row_count, column_count};
    const neural::Matrix<const float> g = {gram.data(), row_count, row_count};
    gemm.add_a_bt(x, x, {gram.data(), row_count, row_count});
    gemm.add_a_b(g, g, {factor.data(), row_count, row_count});
    for (int row = 0, i = 0; row < row_count; ++row) {
      for (int column = 0; column < row_count; ++column, ++i)
        factor[i] = compute_newton_schulz_factor(gram[i], factor[i], row == column);
    }
    gemm.add_a_b({factor.data(), row_count, row_count}, x, {next.data(), row_count, column_count});
    matrix = std::move(next);
  }
}

}  // namespace

void update_layer(const Layer& layer, std::span<const float> gradients, float gradient_scale,
                  const StepRates& rates, OptimizerState& state) {
  const bool uses_muon = layer.kind == LayerKind::hidden;
  if (uses_muon) {
    std::vector<float> direction(layer.weight_count());
    for (int k = 0, i = layer.first_weight; k < std::ssize(direction); ++k, ++i)
      direction[k] = update_momentum(gradient_scale * gradients[i], &state.first_moments[i]);
    orthogonalize(direction, layer.output_shape.channel_count);
    for (int k = 0, i = layer.first_weight; k < std::ssize(direction); ++k, ++i)
      state.parameters[i] =
          apply_muon(rates, state.parameters[i], layer.is_identity(k) ? 1 : 0, direction[k]);
  }
  for (int i = uses_muon ? layer.first_bias() : layer.first_weight;
       i < layer.first_bias() + layer.bias_count(); ++i) {
    state.parameters[i] = apply_adam(rates, state.parameters[i], gradient_scale * gradients[i],
                                     &state.first_moments[i], &state.second_moments[i]);
  }
}

}  // namespace detect::train::dense
