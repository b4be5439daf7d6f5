#pragma once

#include "cl/pyramid/pyramid_layout.hpp"
#include "cl/runtime/pinned_pool.hpp"
#include "cl/runtime/timed_queue.hpp"
#include "core/base/thread_pool.hpp"

namespace detect::opencl {

/// Uploads the images and the tables of a submission.
class Uploader {
 public:
  Uploader(const Context& context, const Tuning& tuning, const PinnedPool& pinned, ThreadPool& pool,
           TimedQueue& queue)
      : tuning_(tuning),
        pinned_(pinned),
        pool_(pool),
        queue_(queue),
        staging_(context, queue.get()),
        upload_(context, CL_MEM_READ_ONLY) {}

  /// Without `uploads_tables`, only the pixels differ from the last call's. The images are in use until the
  /// queue has finished.
  void upload(const PyramidLayout& pyramid, bool uploads_tables);
  const cl::Buffer& buffer() const { return upload_.get(); }

 private:
  /// Whether the driver reads the plane where it is, with no staging copy.
  bool is_uploaded_directly(ImageView plane) const;

  const Tuning& tuning_;
  const PinnedPool& pinned_;
  ThreadPool& pool_;
  TimedQueue& queue_;
  PinnedMemory staging_;
  GrowingBuffer upload_;
};

}  // namespace detect::opencl
