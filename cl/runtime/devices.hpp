#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cl/runtime/opencl.hpp"
#include "core/search/device_choice.hpp"

namespace detect::opencl {

/// The limits that size the work. Tests lower them to simulate smaller devices.
struct DeviceLimits {
  size_t local_bytes = 0;
  size_t group_size = 0;
  size_t max_buffer_bytes = 0;  ///< The largest allocation.
  size_t memory_bytes = 0;
  int compute_unit_count = 0;
  bool has_fp64 = false;
};

struct Device {
  cl::Device handle;
  std::string name;
  std::string platform;
  bool is_gpu = false;
  bool shares_host_memory = false;
  /// On NVIDIA's own driver, which accepts inline assembly: 90 for compute capability 9.0. Otherwise 0.
  int nvidia_compute_capability = 0;
  /// Its driver cannot run kernels from two queues at once, so `DeviceQueue` serializes them.
  bool needs_serialized_queues = false;
  DeviceLimits limits;
};

/// The devices that can run our kernels, in the order of "opencl:N". Empty if there is no platform.
std::vector<Device> list_devices();

/// GPUs come first, those with memory of their own before the others, then the larger.
std::optional<Device> find_best_device(bool gpu_only);

/// For a choice that names OpenCL. Throws `no_device` with the remedy.
Device choose_device(const search::DeviceChoice& choice);

}  // namespace detect::opencl
