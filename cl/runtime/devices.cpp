#include "cl/runtime/devices.hpp"

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <tuple>

namespace detect::opencl {
namespace {

// Our kernels are OpenCL C 1.2 with 64-bit integers and floats that round to nearest, and share little-endian
// structs with the host.
bool is_usable(const cl::Device& device) {
  const std::string language = device.getInfo<CL_DEVICE_OPENCL_C_VERSION>();
  const bool has_long = device.getInfo<CL_DEVICE_PROFILE>() == "FULL_PROFILE" ||
                        device.getInfo<CL_DEVICE_EXTENSIONS>().find("cles_khr_int64") != std::string::npos;
  return device.getInfo<CL_DEVICE_AVAILABLE>() && device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() &&
         device.getInfo<CL_DEVICE_ENDIAN_LITTLE>() && has_long &&
         (device.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_ROUND_TO_NEAREST) != 0 &&
         language >= "OpenCL C 1.2";
}

int query_nvidia_compute_capability(const cl::Platform& platform, const cl::Device& device) {
  if (platform.getInfo<CL_PLATFORM_NAME>() != "NVIDIA CUDA") return 0;
  return static_cast<int>(10 * device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() +
                          device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV>());
}

// PoCL keeps an entry for each width that a kernel has run with. Before 6.0, a launch that ends may release
// another launch's entry, and the process aborts once a count goes below zero.
bool needs_serialized_queues(const cl::Platform& platform, const cl::Device& device) {
  return platform.getInfo<CL_PLATFORM_NAME>() == "Portable Computing Language" &&
         std::strtol(device.getInfo<CL_DRIVER_VERSION>().c_str(), nullptr, 10) < 6;
}

Device describe_device(const cl::Platform& platform, const cl::Device& device) {
  return {.handle = device,
          .name = device.getInfo<CL_DEVICE_NAME>(),
          .platform = platform.getInfo<CL_PLATFORM_NAME>(),
          .is_gpu = (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0,
          .shares_host_memory = device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != 0,
          .nvidia_compute_capability = query_nvidia_compute_capability(platform, device),
          .needs_serialized_queues = needs_serialized_queues(platform, device),
          .limits = {.local_bytes = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
                     .group_size = std::min(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
                                            device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().at(0)),
                     .max_buffer_bytes = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
                     .memory_bytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
                     .compute_unit_count = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
                     .has_fp64 = device.getInfo<CL_DEVICE_DOUBLE_FP_CONFIG>() != 0}};
}

}  // namespace

std::vector<Device> list_devices() {
  // While PoCL initializes, it returns incomplete devices to a second thread, and crashes on their names.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  std::vector<cl::Platform> platforms;
  try {
    cl::Platform::get(&platforms);
  } catch (const cl::Error&) {
    return {};  // This is how the loader says that no driver is installed.
  }
  std::vector<Device> devices;
  for (const cl::Platform& platform : platforms) {
    try {
      std::vector<cl::Device> handles;
      platform.getDevices(CL_DEVICE_TYPE_ALL, &handles);
      for (const cl::Device& handle : handles) {
        if (is_usable(handle)) devices.push_back(describe_device(platform, handle));
      }
    } catch (const cl::Error&) {
      continue;  // One broken driver must not hide the others.
    }
  }
  return devices;
}

std::optional<Device> find_best_device(bool gpu_only) {
  const std::vector<Device> devices = list_devices();
  const auto best = std::ranges::max_element(devices, {}, [](const Device& device) {
    return std::tuple(device.is_gpu, !device.shares_host_memory, device.limits.compute_unit_count);
  });
  if (best == devices.end() || (gpu_only && !best->is_gpu)) return std::nullopt;
  return *best;
}

Device choose_device(const search::DeviceChoice& choice) {
  if (choice.index) {
    const std::vector<Device> devices = list_devices();
    if (*choice.index < std::ssize(devices)) return devices[*choice.index];
    fail(ErrorCode::no_device, "there is no device opencl:{}; 'detect devices' lists those there are",
         *choice.index);
  }
  if (auto device = find_best_device(choice.kind == search::DeviceChoice::gpu)) return *device;
  if (choice.kind == search::DeviceChoice::gpu) {
    fail(ErrorCode::no_device,
         "no OpenCL GPU was found; install your GPU's OpenCL driver (on Debian nvidia-opencl-icd or "
         "intel-opencl-icd; for AMD, see install.md in the manual), or use --device cpu");
  }
  fail(
      ErrorCode::no_device,
      "no OpenCL device was found; install your GPU's OpenCL driver or pocl-opencl-icd, or use --device cpu");
}

}  // namespace detect::opencl
