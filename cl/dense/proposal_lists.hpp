#pragma once

#include "cl/dense/device_dense_model.hpp"
#include "cl/runtime/buffers.hpp"
#include "cl/runtime/runner.hpp"

namespace detect::opencl {

/// The proposals and the results of one dense model on the device. The lists grow until none is lost.
class ProposalLists {
 public:
  /// `enqueue_kernels` fills the lists. It is called again after an overflow.
  ProposalLists(const Context& context, const DeviceDenseModel& model, TimedQueue& queue,
                size_t initial_capacity, std::function<void()> enqueue_kernels)
      : model_(model),
        queue_(queue),
        initial_capacity_(static_cast<int>(initial_capacity)),
        enqueue_kernels_(std::move(enqueue_kernels)),
        words_(context),
        host_copy_(context, queue.get()) {}

  // The kernels' arguments.
  const cl::Buffer& get_buffer() const { return words_.get(); }
  const layout::DenseLists& get_layout() const { return layout_; }

  /// Enqueues the kernels, and the read-back of their results.
  void start();
  /// Waits for those, and adds them to the `results` of their `searches`.
  void collect_candidates(std::span<const search::Search> searches, std::span<search::SearchResult> results,
                          HitBudget& budget);

 private:
  void reserve(int proposal_capacity, int result_capacity);
  void enqueue_read(int result_count);
  layout::DenseCounts wait_for_counts();

  const DeviceDenseModel& model_;
  TimedQueue& queue_;
  int initial_capacity_;
  std::function<void()> enqueue_kernels_;
  GrowingBuffer words_;
  PinnedMemory host_copy_;
  layout::DenseLists layout_{};
  int previous_result_count_ = 0;
  int read_count_ = 0;
};

}  // namespace detect::opencl
