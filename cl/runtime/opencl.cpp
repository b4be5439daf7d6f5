#include "cl/runtime/opencl.hpp"

#include <format>

namespace detect::opencl {
namespace {

// The errors that a correct program can get; the others are shown by number.
const char* get_error_name(cl_int status) {
  switch (status) {
    case CL_DEVICE_NOT_AVAILABLE:
      return "CL_DEVICE_NOT_AVAILABLE";
    case CL_COMPILER_NOT_AVAILABLE:
      return "CL_COMPILER_NOT_AVAILABLE";
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
      return "CL_MEM_OBJECT_ALLOCATION_FAILURE";
    case CL_OUT_OF_RESOURCES:
      return "CL_OUT_OF_RESOURCES";
    case CL_OUT_OF_HOST_MEMORY:
      return "CL_OUT_OF_HOST_MEMORY";
    case CL_BUILD_PROGRAM_FAILURE:
      return "CL_BUILD_PROGRAM_FAILURE";
    case CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
      return "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST";
    case CL_INVALID_BUFFER_SIZE:
      return "CL_INVALID_BUFFER_SIZE";
    case CL_INVALID_WORK_GROUP_SIZE:
      return "CL_INVALID_WORK_GROUP_SIZE";
    default:
      return nullptr;
  }
}

}  // namespace

std::string describe_error(const cl::Error& error) {
  const char* name = get_error_name(error.err());
  std::string text =
      std::format("{} returned {}", error.what(), name ? name : std::format("error {}", error.err()));
  if (const auto* build = dynamic_cast<const cl::BuildError*>(&error)) {
    for (const auto& [device, log] : build->getBuildLog()) text += ": " + log.substr(0, 2000);
  }
  return text;
}

double get_duration_seconds(const cl::Event& event) {
  event.wait();  // With several threads, NVIDIA's driver may not have the times yet when `finish` returns.
  const cl_ulong start = event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
  return 1e-9 * static_cast<double>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() - start);
}

}  // namespace detect::opencl
