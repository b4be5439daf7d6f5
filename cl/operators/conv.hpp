#pragma once

#include "cl/operators/device_image.hpp"
#include "cl/operators/kernel_call.hpp"
#include "core/operators/conv.hpp"

namespace detect::opencl {

/// `conv` on a device.
KernelCall make_conv_call(Context& context, const DeviceImage<float>& source,
                          const DeviceImage<float>& target, const operators::ConvKernel& kernel,
                          operators::ConvMode mode);

/// `filter` on a device: a call for each kernel, to run in order.
std::vector<KernelCall> make_filter_calls(Context& context, const DeviceImage<uint8_t>& source,
                                          const DeviceImage<uint8_t>& target,
                                          std::span<const operators::ConvKernel> kernels,
                                          operators::Border border);

}  // namespace detect::opencl
