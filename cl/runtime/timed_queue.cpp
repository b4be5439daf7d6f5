#include "cl/runtime/timed_queue.hpp"

#include <utility>

namespace detect::opencl {

void TimedQueue::write(const cl::Buffer& buffer, size_t offset, size_t bytes, const void* source) {
  queue_.enqueueWriteBuffer(buffer, CL_FALSE, offset, bytes, source, nullptr,
                            make_event(&search::Phases::upload));
}

void TimedQueue::launch(const cl::Kernel& kernel, size_t group_count, size_t group_size, Phase phase) {
  queue_.launch(kernel, group_count * group_size, group_size, make_event(phase));
}

void TimedQueue::read(const cl::Buffer& buffer, size_t offset, size_t bytes, void* target) {
  queue_.enqueueReadBuffer(buffer, CL_FALSE, offset, bytes, target, nullptr,
                           make_event(&search::Phases::read_back));
  queue_.flush();
}

void TimedQueue::add_times(search::Phases& phases) {
  for (const auto& [event, phase] : std::exchange(events_, {})) phases.*phase += get_duration_seconds(event);
}

cl::Event* TimedQueue::make_event(Phase phase) {
  return profile_ ? &events_.emplace_back(cl::Event(), phase).first : nullptr;
}

}  // namespace detect::opencl
