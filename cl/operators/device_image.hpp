#pragma once

#include <limits>

#include "cl/runtime/context.hpp"
#include "core/operators/image_stack.hpp"

namespace detect::opencl {

/// Images on a device, one below the other, with rows padded as cl/operators/operators.cl describes.
template <class Sample>
struct DeviceImage {
  /// The samples start undefined.
  DeviceImage(const Context& context, Size image_size, int image_channels = 1, int image_count = 1)
      : size(image_size),
        channels(image_channels),
        count(image_count),
        stride(round_up<int>(size.width * channels, 16 / sizeof(Sample))) {
    const int64_t samples = int64_t{stride} * size.height * count;
    if (samples > std::numeric_limits<cl_int>::max())
      fail(ErrorCode::device_failed, "the OpenCL operators take fewer than 2^31 samples; use --device cpu");
    buffer = context.make_buffer(samples * sizeof(Sample));
  }

  /// A copy of `images`.
  DeviceImage(const Context& context, const cl::CommandQueue& queue,
              operators::ImageStack<const Sample> images)
      : DeviceImage(context, images.first.size, images.first.channels, images.count) {
    for (int i = 0; i < count; ++i) {
      queue.enqueueWriteBufferRect(buffer, CL_TRUE, get_origin(i), {0, 0, 0}, get_extent(),
                                   stride * sizeof(Sample), 0, images.first.stride * sizeof(Sample), 0,
                                   images[i].data);
    }
  }

  /// Waits for the queue, and fills `images`, which have this shape.
  void read(const cl::CommandQueue& queue, operators::ImageStack<Sample> images) const {
    for (int i = 0; i < count; ++i) {
      queue.enqueueReadBufferRect(buffer, CL_TRUE, get_origin(i), {0, 0, 0}, get_extent(),
                                  stride * sizeof(Sample), 0, images.first.stride * sizeof(Sample), 0,
                                  images[i].data);
    }
  }

  Size size;
  int channels;
  int count;
  cl_int stride;  ///< In samples.
  cl::Buffer buffer;

 private:
  std::array<size_t, 3> get_origin(size_t image) const { return {0, image * size.height, 0}; }
  std::array<size_t, 3> get_extent() const {
    return {sizeof(Sample) * size.width * channels, static_cast<size_t>(size.height), 1};
  }
};

}  // namespace detect::opencl
