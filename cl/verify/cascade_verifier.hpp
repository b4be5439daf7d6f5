#pragma once

#include "cl/pyramid/device_pyramid.hpp"
#include "cl/runtime/hit_list.hpp"
#include "cl/verify/device_verifier_stage.hpp"

namespace detect::opencl {

/// Takes the windows of a submission through their cascades' verifiers, on one stream. The lists between the
/// stages stay on the device.
class CascadeVerifier {
 public:
  /// `shared_program` has the kernels of filter_candidates.cl. `verifiers` are by model index.
  CascadeVerifier(const Context& context, const Program& shared_program,
                  std::span<const std::vector<DeviceVerifierStage>> verifiers, const DevicePyramid& pyramid,
                  TimedQueue& queue);

  /// Adds the tables for the `searches` that `pyramid` has taken.
  void compute_layout(std::span<const search::Search> searches, PyramidLayout& pyramid);
  /// Enqueues the kernels, and the read-back of their result.
  void enqueue_stages(const HitList& windows);
  /// For when the queue has finished.
  void collect_candidates(std::span<const search::Search> searches, std::span<search::SearchResult> results);

 private:
  /// `cells` is negative for the last stage.
  void enqueue_network(const DeviceVerifierStage& network, cl::Kernel& kernel, layout::CandidateList input,
                       int cells, layout::CandidateList output);
  void enqueue_read(size_t candidate_count);

  const Context& context_;
  size_t shared_group_size_;
  std::span<const std::vector<DeviceVerifierStage>> verifiers_;
  const DevicePyramid& pyramid_;
  TimedQueue& queue_;
  cl::Kernel make_candidates_, suppress_by_grid_;
  std::vector<std::vector<cl::Kernel>> network_kernels_;  ///< By model index.
  GrowingBuffer lists_, activations_;
  PinnedMemory host_copy_;
  size_t previous_count_ = 0;
  size_t read_count_ = 0;

  // Of the current submission.
  std::vector<int> model_indices_;  ///< Those that have verified scans.
  int scans_offset_ = 0;            ///< Of a `layout::VerifiedScan` for every scan, in the upload.
  size_t cell_count_ = 0;
  layout::CandidateList result_{};
};

}  // namespace detect::opencl
