#pragma once

#include "cl/operators/device_image.hpp"
#include "cl/operators/kernel_call.hpp"
#include "core/operators/gaussian_pyramid.hpp"

namespace detect::opencl {

/// `next_level` on a device.
KernelCall make_next_level_call(Context& context, const DeviceImage<uint8_t>& source,
                                const DeviceImage<uint8_t>& target, operators::PyramidKind kind,
                                operators::Border border);

}  // namespace detect::opencl
