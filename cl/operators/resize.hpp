#pragma once

#include "cl/operators/device_image.hpp"
#include "cl/operators/kernel_call.hpp"
#include "core/operators/resize.hpp"

namespace detect::opencl {

/// `resize` on a device, of a whole stack of bytes or floats.
template <class Sample>
KernelCall make_resize_call(Context& context, const DeviceImage<Sample>& source,
                            const DeviceImage<Sample>& target, const operators::ResizeOptions& options);

}  // namespace detect::opencl
