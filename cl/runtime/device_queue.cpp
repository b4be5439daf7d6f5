#include "cl/runtime/device_queue.hpp"

namespace detect::opencl {
namespace {

struct SerializationState {
  std::mutex mutex;
  cl::Event last_kernel;  ///< All earlier ones have ended, or are ahead of it in its queue.

  /// Its failure is for its own queue to report.
  void wait_for_last_kernel() const {
    if (last_kernel()) clWaitForEvents(1, &last_kernel());
  }
};

// One for the process, as the driver's table of kernels is. It is never freed, since the driver may have shut
// down by then.
SerializationState& get_serialization_state() {
  static SerializationState& shared = *new SerializationState;
  return shared;
}

}  // namespace

void DeviceQueue::launch(const cl::Kernel& kernel, size_t item_count, size_t group_size,
                         cl::Event* event) const {
  if (!is_serialized_) {
    enqueueNDRangeKernel(kernel, cl::NullRange, item_count, group_size, nullptr, event);
    return;
  }
  const std::lock_guard lock(get_serialization_state().mutex);
  cl::Event& last = get_serialization_state().last_kernel;
  if (last() && last.getInfo<CL_EVENT_COMMAND_QUEUE>().get() != get())
    get_serialization_state().wait_for_last_kernel();
  enqueueNDRangeKernel(kernel, cl::NullRange, item_count, group_size, nullptr, &last);
  if (event) *event = last;
}

std::unique_lock<std::mutex> pause_kernels(const Device& device) {
  if (!device.needs_serialized_queues) return {};
  std::unique_lock lock(get_serialization_state().mutex);
  get_serialization_state().wait_for_last_kernel();
  return lock;
}

}  // namespace detect::opencl
