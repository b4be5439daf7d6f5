#pragma once

#include <mutex>

#include "cl/runtime/devices.hpp"

namespace detect::opencl {

/// A command queue whose kernels are safe to run concurrently with those of other queues, on every driver.
class DeviceQueue : public cl::CommandQueue {
 public:
  DeviceQueue(cl::CommandQueue queue, const Device& device)
      : cl::CommandQueue(std::move(queue)), is_serialized_(device.needs_serialized_queues) {}

  /// Returns without waiting for the kernel. `item_count` is a multiple of `group_size`.
  void launch(const cl::Kernel& kernel, size_t item_count, size_t group_size,
              cl::Event* event = nullptr) const;

 private:
  using cl::CommandQueue::enqueueNDRangeKernel;

  bool is_serialized_;
};

/// If the device's queues are serialized, waits for their kernels, and blocks new ones while the lock is
/// held.
[[nodiscard]] std::unique_lock<std::mutex> pause_kernels(const Device& device);

}  // namespace detect::opencl
