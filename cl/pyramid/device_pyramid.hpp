#pragma once

#include "cl/pyramid/uploader.hpp"

namespace detect::opencl {

/// The images of a submission and their Gaussian octaves, on one stream.
class DevicePyramid {
 public:
  /// `program` has the kernels of pyramid.cl.
  DevicePyramid(const Context& context, const Program& program, const Tuning& tuning,
                const PinnedPool& pinned, ThreadPool& pool, TimedQueue& queue);

  /// Enqueues the upload and the kernels. Without `uploads_tables`, those of the last call must be the same.
  /// The images are in use until the queue has finished.
  void enqueue_octaves(const PyramidLayout& pyramid, bool uploads_tables);

  const cl::Buffer& get_upload() const { return uploader_.buffer(); }
  /// Those that are not in the upload.
  const cl::Buffer& get_planes() const { return planes_.get(); }

 private:
  TimedQueue& queue_;
  size_t group_size_;
  cl::Kernel rotate_, halve_;
  Uploader uploader_;
  GrowingBuffer planes_;
};

}  // namespace detect::opencl
