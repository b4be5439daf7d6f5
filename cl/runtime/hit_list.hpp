#pragma once

#include <functional>

#include "cl/runtime/buffers.hpp"
#include "cl/runtime/runner.hpp"
#include "cl/runtime/timed_queue.hpp"

namespace detect::opencl {

/// The host's side of append.cl: a list of windows on the device, which grows until no hit is lost.
class HitList {
 public:
  /// `enqueue_kernels` fills the list. It is called again after an overflow.
  HitList(const Context& context, TimedQueue& queue, size_t capacity, std::function<void()> enqueue_kernels)
      : queue_(queue),
        enqueue_kernels_(std::move(enqueue_kernels)),
        list_(context),
        host_copy_(context, queue.get()),
        capacity_(capacity) {}

  // The kernels' arguments.
  const cl::Buffer& buffer() const { return list_.get(); }
  cl_uint capacity() const { return static_cast<cl_uint>(capacity_); }

  /// Enqueues the kernels, and the read-back of their hits or only of the count.
  void start(const HitBudget& budget, bool reads_count_only);
  /// Waits for the hits, and adds those of scans that have no verifier to the `results` of their `searches`.
  void collect_windows(std::span<const search::Search> searches, std::span<search::SearchResult> results,
                       HitBudget& budget);
  /// For `enqueue_kernels` between long parts of the work: waits for them, and throws past `max_hits`.
  void check_count();

 private:
  void enqueue_run();
  void enqueue_read(size_t hit_count);
  /// Waits for the read-back. Throws past `max_hits`.
  cl_uint wait_for_count();

  TimedQueue& queue_;
  std::function<void()> enqueue_kernels_;
  GrowingBuffer list_;
  PinnedMemory host_copy_;
  size_t capacity_;
  size_t previous_count_ = 0;
  size_t read_count_ = 0;
  HitBudget budget_;
  bool reads_count_only_ = false;
};

}  // namespace detect::opencl
