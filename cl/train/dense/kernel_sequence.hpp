// Kernels with their arguments, which are compiled together and then enqueued any number of times.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "cl/train/dense/training_tuning.hpp"

namespace detect::opencl::training {

struct KernelCall {
  std::string name;
  std::string
      mma_source;  ///< Its definition, if it is specialized for a shape. Otherwise it is a general kernel.
  size_t item_count = 0;  ///< It is rounded up to whole groups.
  std::function<void(cl::Kernel&)> set_arguments;
};

/// Keeps a copy of the arguments, and with it the buffers. For one that is replaced later, pass `std::cref`.
template <class... Arguments>
KernelCall make_kernel_call(std::string name, size_t item_count, const Arguments&... arguments) {
  KernelCall call{.name = std::move(name), .item_count = item_count};
  // NOLINTNEXTLINE(bugprone-exception-escape): moving a cl::Buffer throws only for an invalid handle.
  call.set_arguments = [=](cl::Kernel& kernel) {
    set_arguments(kernel, static_cast<const std::unwrap_reference_t<Arguments>&>(arguments)...);
  };
  return call;
}

using KernelCalls = std::vector<KernelCall>;

inline void append_calls(KernelCalls& calls, const KernelCalls& more) {
  calls.insert(calls.end(), more.begin(), more.end());
}

class KernelSequence {
 public:
  void enqueue(const DeviceQueue& queue) const;
  /// Reads the arguments that were passed by reference again.
  void update_arguments();

 private:
  friend class TrainingProgram;

  struct Launch {
    KernelCall call;
    cl::Kernel kernel;
    size_t group_size = 0;

    void enqueue(const DeviceQueue& queue, cl::Event* event) const;
  };

  void add_times(const DeviceQueue& queue, KernelTimes& times) const;

  std::vector<Launch> launches_;
  KernelTimes* kernel_times_ = nullptr;
};

/// The general kernels of training, and the specialized ones that have been asked for.
class TrainingProgram {
 public:
  /// `general_source` follows the definitions that all training kernels share.
  TrainingProgram(std::shared_ptr<Context> context, TrainingTuning tuning, const std::string& general_source);

  Context& get_context() const { return *context_; }
  const TrainingTuning& get_tuning() const { return tuning_; }
  /// Of the general kernels.
  size_t get_group_size() const { return general_program_.group_size; }

  /// Compiles the specialized kernels that are new. One call for many is faster than many calls.
  void compile(std::span<const KernelCall> calls);
  KernelSequence make_sequence(std::span<const KernelCall> calls);

 private:
  std::shared_ptr<Context> context_;
  TrainingTuning tuning_;
  std::string prelude_;
  Program general_program_;
  std::map<std::string, Program> mma_programs_;  ///< By kernel name.
};

}  // namespace detect::opencl::training
