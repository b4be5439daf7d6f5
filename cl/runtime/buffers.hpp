// Buffers that only grow, so that a steady stream of images allocates nothing.
#pragma once

#include <span>

#include "cl/runtime/context.hpp"

namespace detect::opencl {

class GrowingBuffer {
 public:
  explicit GrowingBuffer(const Context& context, cl_mem_flags flags = CL_MEM_READ_WRITE)
      : context_(context), flags_(flags) {}

  /// Growing loses the content.
  void reserve(size_t bytes);
  const cl::Buffer& get() const { return buffer_; }
  size_t size() const { return size_; }

 private:
  const Context& context_;
  cl_mem_flags flags_;
  cl::Buffer buffer_;
  size_t size_ = 0;
};

/// Host memory that the driver has pinned, so that it copies to and from it at full speed.
class PinnedMemory {
 public:
  PinnedMemory(const Context& context, cl::CommandQueue queue)
      : queue_(std::move(queue)), buffer_(context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR) {}
  ~PinnedMemory() { unmap(); }
  PinnedMemory(const PinnedMemory&) = delete;
  PinnedMemory& operator=(const PinnedMemory&) = delete;

  /// Growing loses the content.
  uint8_t* reserve(size_t bytes);
  std::span<uint8_t> bytes() const { return {data_, data_ ? buffer_.size() : 0}; }

 private:
  void unmap() noexcept;

  cl::CommandQueue queue_;
  GrowingBuffer buffer_;
  uint8_t* data_ = nullptr;
};

}  // namespace detect::opencl
