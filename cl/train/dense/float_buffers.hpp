// Device buffers of 4-byte values.
#pragma once

#include <span>

#include "cl/runtime/context.hpp"

namespace detect::opencl::training {

inline cl::Buffer make_zeros(const Context& context, const DeviceQueue& queue, size_t bytes) {
  cl::Buffer buffer = context.make_buffer(bytes);
  queue.enqueueFillBuffer(buffer, cl_uint{0}, 0, bytes);
  return buffer;
}

/// Waits for the queue.
inline void write_floats(const DeviceQueue& queue, const cl::Buffer& buffer, std::span<const float> values) {
  queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, values.size_bytes(), values.data());
}

/// Waits for the queue, and returns the whole buffer.
inline std::vector<float> read_floats(const DeviceQueue& queue, const cl::Buffer& buffer) {
  std::vector<float> values(buffer.getInfo<CL_MEM_SIZE>() / sizeof(float));
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(float), values.data());
  return values;
}

}  // namespace detect::opencl::training
