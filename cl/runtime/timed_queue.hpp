#pragma once

#include "cl/runtime/context.hpp"
#include "core/search/backend.hpp"

namespace detect::opencl {

/// A command queue that attributes the time of each command to a phase. No call blocks.
class TimedQueue {
 public:
  using Phase = double search::Phases::*;

  TimedQueue(const Context& context, bool profile) : queue_(context.make_queue(profile)), profile_(profile) {}

  const DeviceQueue& get() const { return queue_; }

  void write(const cl::Buffer& buffer, size_t offset, size_t bytes, const void* source);
  void launch(const cl::Kernel& kernel, size_t group_count, size_t group_size, Phase phase);
  void read(const cl::Buffer& buffer, size_t offset, size_t bytes, void* target);

  /// Adds the times of the commands since the last call.
  void add_times(search::Phases& phases);

 private:
  cl::Event* make_event(Phase phase);

  DeviceQueue queue_;
  bool profile_;
  std::vector<std::pair<cl::Event, Phase>> events_;
};

}  // namespace detect::opencl
