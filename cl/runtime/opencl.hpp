// The Khronos bindings. cl/CMakeLists.txt pins them to OpenCL 1.2 and turns on their exceptions.
#pragma once

#include <CL/opencl.hpp>
#include <string>

#include "core/base/error.hpp"

namespace detect::opencl {

/// Such as "clCreateBuffer returned CL_OUT_OF_RESOURCES".
std::string describe_error(const cl::Error& error);

/// Calls `work`, and translates a `cl::Error` into `device_failed`.
template <class Work>
auto translate_errors(const std::string& device, const Work& work) {
  try {
    return work();
  } catch (const cl::Error& error) {
    fail(ErrorCode::device_failed, "{} failed: {}; try --device cpu", device, describe_error(error));
  }
}

/// Sets all of a kernel's arguments, in order.
template <class... Arguments>
void set_arguments(cl::Kernel& kernel, const Arguments&... arguments) {
  cl_uint index = 0;
  (kernel.setArg(index++, arguments), ...);
}

/// The event's queue must have profiling enabled.
double get_duration_seconds(const cl::Event& event);

}  // namespace detect::opencl
