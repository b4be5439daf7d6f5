// The kernels before and after a network: those that make its input, and those that compute its loss.
#pragma once

#include "cl/train/dense/batch_uploader.hpp"
#include "cl/train/dense/device_optimizer.hpp"

namespace detect::opencl::training {

/// All that it is given outlives it. Calls refer to the `PixelStore`'s buffers, and follow their replacement.
class SampleCallFactory {
 public:
  SampleCallFactory(const TrainingProgram& program, const DeviceQueue& queue,
                    const train::dense::TrainingTask& task, const PixelStore& pixels, cl::Buffer batch);

  /// From the batch to the input of `dense`.
  KernelCalls make_crop_calls(const FloatNetwork& dense) const;
  /// From the outputs of `dense` to the input of `verifier`.
  KernelCalls make_patch_calls(const FloatNetwork& dense, const FloatNetwork& verifier) const;
  /// From the outputs of the network that learns to the gradients of its heads. Sets `losses`.
  KernelCalls make_loss_calls(const FloatNetwork& network, GroupLosses& losses) const;

 private:
  const Context& context_;
  const DeviceQueue& queue_;
  const train::dense::TrainingTask& task_;
  const PixelStore& pixels_;
  int group_size_;
  int patch_count_;
  cl::Buffer batch_, patches_;
};

}  // namespace detect::opencl::training
