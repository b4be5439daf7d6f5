#pragma once

#include "core/base/thread_pool.hpp"
#include "core/train/nn/backprop.hpp"
#include "core/train/nn/gemm.hpp"

namespace detect::train::neural {

/// Each block is one task. The blocks' gradients are summed in order, so the result does not depend on the
/// thread count.
class CpuBackprop : public Backprop {
 public:
  CpuBackprop(ParameterLayout layout, size_t block_count, ThreadPool& pool);

  std::span<const float> forward(std::span<const float> parameters, std::span<const float> activation_scales,
                                 std::span<const uint8_t> inputs) override;
  std::span<const float> backward(std::span<const float> gradients) override;

  /// The activations of a layer for one block, from the last call to `forward`.
  std::span<const float> values(size_t block, size_t shape) const { return blocks_[block].values[shape + 1]; }

 private:
  struct Block {
    std::vector<std::vector<float>> values;  ///< The input, and then each layer's output.
    std::vector<float> gradients;            ///< Of the parameters.
  };

  void forward_layer(size_t index, Block& block) const;
  /// Returns the gradients of the layer's input, which are empty for the first layer.
  std::vector<float> backward_layer(size_t index, std::span<const float> gradients, Block& block) const;

  ParameterLayout layout_;
  ThreadPool& pool_;
  GemmKernels gemm_ = GemmKernels::select();
  std::vector<Block> blocks_;
  std::vector<float> parameters_;
  std::vector<float> activation_scales_;
  std::vector<float> outputs_;
};

}  // namespace detect::train::neural
