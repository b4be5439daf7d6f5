#include "cl/runtime/buffers.hpp"

#include <algorithm>

namespace detect::opencl {

void GrowingBuffer::reserve(size_t bytes) {
  if (size_ > 0 && bytes <= size_) return;
  // Spare capacity keeps images of mixed sizes from growing it repeatedly.
  constexpr size_t kMinBytes = 256 << 10;
  constexpr size_t kMaxSpareBytes = 8 << 20;
  const size_t padded_size = std::max(kMinBytes, bytes + std::min(bytes, kMaxSpareBytes));
  const size_t size = std::max(bytes, std::min(padded_size, context_.limits().max_buffer_bytes));
  size_ = 0;
  buffer_ = cl::Buffer();
  buffer_ = context_.make_buffer(size, flags_);
  size_ = size;
}

uint8_t* PinnedMemory::reserve(size_t bytes) {
  if (data_ && bytes <= buffer_.size()) return data_;
  unmap();
  buffer_.reserve(bytes);
  void* mapped =
      queue_.enqueueMapBuffer(buffer_.get(), CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, buffer_.size());
  return data_ = static_cast<uint8_t*>(mapped);
}

void PinnedMemory::unmap() noexcept {
  if (!data_) return;
  clEnqueueUnmapMemObject(queue_(), buffer_.get()(), data_, 0, nullptr, nullptr);
  clFinish(queue_());
  data_ = nullptr;
}

}  // namespace detect::opencl
