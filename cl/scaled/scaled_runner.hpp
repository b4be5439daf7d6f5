#pragma once

#include "cl/runtime/hit_list.hpp"
#include "cl/runtime/runner.hpp"
#include "cl/scaled/scaled_submission.hpp"

namespace detect::opencl {

/// Runs scaled plans on one stream.
class ScaledRunner : public Runner {
 public:
  ScaledRunner(const ScaledSetup& setup, TimedQueue& queue);

  size_t submit(std::span<const search::Search> searches, const HitBudget& budget) override;
  void collect_results(std::span<const search::Search> searches, std::span<search::SearchResult> results,
                       HitBudget& budget) override;

 private:
  struct Kernels {
    explicit Kernels(const Program& program);

    size_t group_size;
    cl::Kernel sum_rows, sum_columns, sum_diagonals, scale_nodes, scan_tiles, collect_hits;
  };

  void reserve_buffers();
  void enqueue_kernels();
  Kernels& get_kernels(const search::Plan& plan);
  void enqueue_tables(Kernels& kernels, const ScaledSubmission::Part& part, size_t pixels);
  void enqueue_set(Kernels& kernels, const ScaledSubmission::Set& set);

  const ScaledSetup& setup_;
  TimedQueue& queue_;
  HitList hits_;
  Kernels narrow_;
  std::optional<Kernels> wide_;
  PinnedMemory staging_;
  GrowingBuffer upload_, sums_, squares_, nodes_, masks_;
  ScaledSubmission submission_;
};

}  // namespace detect::opencl
