#pragma once

#include "cl/dense/dense_scan_layout.hpp"
#include "cl/dense/proposal_lists.hpp"
#include "cl/pyramid/device_pyramid.hpp"

namespace detect::opencl {

/// Runs one dense model's graph on the levels of a submission, and decodes and suppresses its proposals, on
/// one stream.
class DenseProposer {
 public:
  DenseProposer(const Context& context, const DeviceDenseModel& model, const DevicePyramid& pyramid,
                TimedQueue& queue);

  /// Fills `lists` with the boxes that are kept.
  void enqueue_scans(const DenseScanLayout& scans, const ProposalLists& lists);

 private:
  const Context& context_;
  const DeviceDenseModel& model_;
  const DevicePyramid& pyramid_;
  TimedQueue& queue_;
  cl::Kernel sample_blocks_, sum_deviations_, normalize_blocks_, decode_cells_, suppress_proposals_;
  GraphRunner graph_runner_;
  GrowingBuffer tensors_;
};

}  // namespace detect::opencl
