#pragma once

#include "cl/train/dense/float_network.hpp"
#include "core/train/dense/backend.hpp"

namespace detect::opencl::training {

/// The sums that the loss kernels write, one for each of their groups.
struct GroupLosses {
  cl::Buffer buffer;
  int count = 0;
};

/// Muon and Adam for the parameters of a `FloatNetwork`, which outlives it.
class DeviceOptimizer {
 public:
  DeviceOptimizer(const TrainingProgram& program, const DeviceQueue& queue, const FloatNetwork& network);

  /// From the slices of the gradients to new parameters, at the rates in the header of `batch`.
  KernelCalls make_update_calls(const cl::Buffer& batch, const GroupLosses& losses) const;

  // These wait for the queue.
  void set_state(const train::dense::OptimizerState& state) const;
  train::dense::OptimizerState get_state() const;
  std::vector<float> get_gradients() const;
  train::dense::LossSum take_loss() const;

 private:
  const Context& context_;
  const DeviceQueue& queue_;
  const FloatNetwork& network_;
  int group_size_;
  int parameter_count_;
  cl::Buffer gradients_, first_moments_, second_moments_, totals_;
};

}  // namespace detect::opencl::training
