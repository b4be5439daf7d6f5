#pragma once

#include <list>
#include <mutex>

#include "cl/runtime/buffers.hpp"

namespace detect::opencl {

/// A pool of pinned memory for images, which the device then reads with no copy on the host. Pinning is slow,
/// so released blocks are reused. It is thread-safe.
class PinnedPool {
 public:
  /// It stops growing at `max_bytes`.
  PinnedPool(const Context& context, size_t max_bytes) : context_(context), remaining_bytes_(max_bytes) {}

  /// Null if no block is available. The block must be released before the pool is destroyed.
  std::shared_ptr<uint8_t[]> acquire(size_t bytes);
  bool contains(const uint8_t* address) const;

 private:
  struct Block {
    Block(const Context& context, const cl::CommandQueue& queue) : memory(context, queue) {}
    PinnedMemory memory;
    bool is_in_use = true;
  };

  Block* acquire_free_block(size_t bytes);
  Block* acquire_new_block(size_t bytes);

  const Context& context_;
  cl::CommandQueue queue_ = context_.make_queue();
  std::mutex growth_mutex_;
  size_t remaining_bytes_;
  mutable std::mutex mutex_;
  std::list<Block> blocks_;
};

}  // namespace detect::opencl
