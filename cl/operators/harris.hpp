#pragma once

#include "cl/operators/device_image.hpp"
#include "cl/operators/kernel_call.hpp"
#include "core/operators/harris.hpp"

namespace detect::opencl {

/// Harris scores and their maxima for one image on a device.
class DeviceHarris {
 public:
  DeviceHarris(Context& context, const DeviceImage<uint8_t>& gray, const operators::HarrisOptions& options);

  void enqueue_scores(const DeviceQueue& queue) const { score_call_.enqueue(queue); }
  const DeviceImage<float>& scores() const { return scores_; }

  /// `harris_maxima`, in any order, of scores that have been enqueued.
  std::vector<operators::HarrisCorner> read_maxima(const DeviceQueue& queue) const;

 private:
  const Context& context_;
  operators::HarrisOptions options_;
  Program program_;
  DeviceImage<float> scores_;
  cl::Buffer peak_;
  KernelCall score_call_;
};

}  // namespace detect::opencl
