#pragma once

#include "cl/runtime/context.hpp"
#include "core/operators/operators.hpp"

namespace detect::opencl {

/// Throws `device_failed`.
std::unique_ptr<operators::Operators> make_opencl_operators(std::shared_ptr<Context> context);

/// The operators that `--device` selects. `auto` takes the reference code, which finishes before OpenCL would
/// have started. Throws `no_device` or `device_failed`.
std::unique_ptr<operators::Operators> make_operators(const search::DeviceChoice& choice);

}  // namespace detect::opencl
