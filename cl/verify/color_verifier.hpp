// The verifier of a dense model.
#pragma once

#include "cl/dense/dense_scan_layout.hpp"
#include "cl/dense/proposal_lists.hpp"
#include "cl/pyramid/device_pyramid.hpp"

namespace detect::opencl {

/// The program of color_verifier.cl, and its tables. Streams share it.
struct DeviceColorVerifier {
  DeviceColorVerifier(Context& context, const model::VerifierStage& stage, const Tuning& tuning);

  DeviceGraph graph;
  layout::ColorVerifierInfo info{};
  size_t group_count = 0;
  cl::Buffer layers;
  Program program;
};

/// Runs it on one stream.
class ColorVerifier {
 public:
  ColorVerifier(const Context& context, const DeviceColorVerifier& verifier, const DevicePyramid& pyramid,
                TimedQueue& queue)
      : verifier_(verifier),
        pyramid_(pyramid),
        queue_(queue),
        kernel_(verifier.program.handle, "verify_boxes"),
        tensors_(context) {}

  /// Adds the verifier's outputs to the results in `lists` whose logit is high enough.
  void enqueue_boxes(const DenseScanLayout& scans, const ProposalLists& lists);

 private:
  const DeviceColorVerifier& verifier_;
  const DevicePyramid& pyramid_;
  TimedQueue& queue_;
  cl::Kernel kernel_;
  GrowingBuffer tensors_;
};

}  // namespace detect::opencl
