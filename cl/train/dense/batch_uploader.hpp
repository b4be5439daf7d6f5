// The images and the batches on the device.
#pragma once

#include <array>
#include <deque>

#include "cl/runtime/buffers.hpp"
#include "cl/train/dense/step_layout.h"
#include "core/train/dense/backend.hpp"

namespace detect::opencl::training {

/// Drivers limit one allocation to as little as a quarter of the memory, so pixels past that limit are in a
/// second buffer. It repeats the last `max_image_bytes` of the first.
class PixelStore {
 public:
  PixelStore(const Context& context, size_t max_image_bytes);

  /// It leaves half of the device's memory for the networks.
  size_t get_capacity() const { return capacity_; }
  /// Waits for the queue, and replaces the buffers.
  void set_pixels(const DeviceQueue& queue, std::span<const uint8_t> pixels);
  const cl::Buffer& get_buffer(int index) const { return buffers_.at(index); }
  DeviceCrop locate_crop(const Crop& crop) const;

 private:
  const Context& context_;
  size_t capacity_;
  size_t second_offset_ = 0;
  std::array<size_t, 2> sizes_{};
  std::array<cl::Buffer, 2> buffers_;
};

/// Sends each batch in one copy from pinned memory, and lets the host get a few batches ahead of the device.
class BatchUploader {
 public:
  BatchUploader(const Context& context, const DeviceQueue& queue, const PixelStore& pixels,
                const train::dense::TrainingTask& task);

  const cl::Buffer& get_buffer() const { return buffer_; }
  void upload(const train::dense::Batch& batch, const StepRates& rates);

 private:
  struct Slot {
    Slot(const Context& context, const DeviceQueue& queue) : memory(context, queue) {}
    PinnedMemory memory;
    cl::Event copied;
  };

  const DeviceQueue& queue_;
  const PixelStore& pixels_;
  size_t batch_size_;
  size_t max_bytes_;
  cl::Buffer buffer_;
  std::deque<Slot> slots_;
  size_t upload_count_ = 0;
};

}  // namespace detect::opencl::training
