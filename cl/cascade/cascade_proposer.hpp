#pragma once

#include "cl/cascade/device_cascade.hpp"
#include "cl/cascade/scan_layout.hpp"
#include "cl/pyramid/device_pyramid.hpp"
#include "cl/runtime/hit_list.hpp"

namespace detect::opencl {

/// Resamples the levels of a submission and scans them with the cascades, on one stream.
class CascadeProposer {
 public:
  /// `shared_program` has the kernels of pyramid.cl and collect.cl. `cascades` are by model index.
  CascadeProposer(const Context& context, const Program& shared_program, const Tuning& tuning,
                  const std::map<int, DeviceCascade>& cascades, const DevicePyramid& pyramid,
                  TimedQueue& queue);

  /// Appends the windows that pass to `hits`.
  void enqueue_scans(const ScanLayout& scans, HitList& hits);

 private:
  void enqueue_scan(const DeviceCascade& cascade, cl::Kernel& kernel, const JobLaunch& launch,
                    const HitList& hits);

  const Tuning& tuning_;
  const std::map<int, DeviceCascade>& cascades_;
  const DevicePyramid& pyramid_;
  TimedQueue& queue_;
  size_t shared_group_size_;
  cl::Kernel resample_, collect_;
  std::map<int, cl::Kernel> scan_kernels_;
  GrowingBuffer levels_, tables_, masks_;
};

}  // namespace detect::opencl
