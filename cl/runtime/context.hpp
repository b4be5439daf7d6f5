#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <mutex>

#include "cl/runtime/device_queue.hpp"
#include "cl/runtime/program_cache.hpp"

namespace detect::opencl {

/// The concatenation of the embedded kernel `files`, which are named without their directory.
std::string get_kernel_source(std::initializer_list<std::string_view> files);

/// A program whose kernels all run in one-dimensional groups of `group_size`, which they know as GROUP.
// NOLINTNEXTLINE(bugprone-exception-escape): moving a cl::Program throws only for an invalid handle.
struct Program {
  cl::Program handle;
  size_t group_size = 0;
};

/// An open device. It is thread-safe. OpenCL failures throw `cl::Error`; see `translate_errors`.
class Context {
 public:
  explicit Context(Device device, const std::filesystem::path& cache = ProgramCache::get_default_directory());

  const Device& device() const { return device_; }
  const DeviceLimits& limits() const { return device_.limits; }

  /// Builds `source`, or loads it from a cache, for the largest power of two up to `group_size` that it can
  /// run with. `max_registers` limits each work-item, if the compiler has that option; 0 is no limit.
  Program get_program(const std::string& source, size_t group_size = 256, int max_registers = 0);

  /// A cached value that depends on this device, its driver and our kernels. `compute` is called only on a
  /// miss.
  std::string get_or_compute(std::string_view name, const std::function<std::string()>& compute) const;

  DeviceQueue make_queue(bool profile = false) const;

  /// Throws `device_failed` past the device's largest allocation.
  cl::Buffer make_buffer(size_t bytes, cl_mem_flags flags = CL_MEM_READ_WRITE,
                         const void* content = nullptr) const;

  /// A constant copy of `items`, which is not empty.
  template <class Item>
  cl::Buffer upload(const std::vector<Item>& items) const {
    return make_buffer(items.size() * sizeof(Item), CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, items.data());
  }

 private:
  std::string describe_driver() const;
  cl::Program build(const std::string& source, const std::string& options) const;
  bool supports_group_size(cl::Program program, size_t group_size) const;

  Device device_;
  cl::Context context_;
  ProgramCache cache_;
  std::mutex mutex_;
  std::map<std::tuple<std::string, size_t, int>, Program> programs_;
};

/// Throws `device_failed`.
inline std::shared_ptr<Context> open_device(const Device& device) {
  return translate_errors(device.name, [&] { return std::make_shared<Context>(device); });
}

}  // namespace detect::opencl
