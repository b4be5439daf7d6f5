#include "cl/runtime/context.hpp"

#include <algorithm>
#include <bit>
#include <format>

#include "core/base/embedded.hpp"
#include "core/base/hash.hpp"

namespace detect::opencl {

std::span<const EmbeddedFile> kernel_files();

std::string get_kernel_source(std::initializer_list<std::string_view> files) {
  std::string source;
  for (const std::string_view file : files)
    source += std::format("#line 1 \"{}\"\n{}", file, embedded_content(kernel_files(), file));
  return source;
}

Context::Context(Device device, const std::filesystem::path& cache)
    : device_(std::move(device)), context_(device_.handle), cache_(cache) {}

Program Context::get_program(const std::string& source, size_t group_size, int max_registers) {
  const std::tuple key(source, group_size, max_registers);
  if (const std::lock_guard lock(mutex_); programs_.contains(key)) return programs_.at(key);

  const bool has_register_option =
      device_.handle.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_nv_compiler_options") != std::string::npos;
  const std::string register_option =
      has_register_option && max_registers > 0
          ? std::format(" -DREGISTERS_LIMITED -cl-nv-maxrregcount={}", max_registers)
          : "";
  // A kernel that needs many registers may allow smaller groups than the device does.
  Program program{.group_size = std::bit_floor(std::min(group_size, limits().group_size))};
  for (;; program.group_size /= 2) {
    program.handle =
        build(source, std::format("-cl-std=CL1.2 -w -DGROUP={}{}", program.group_size, register_option));
    if (program.group_size == 1 || supports_group_size(program.handle, program.group_size)) break;
  }
  const std::lock_guard lock(mutex_);
  return programs_.emplace(key, program).first->second;
}

std::string Context::get_or_compute(std::string_view name,
                                    const std::function<std::string()>& compute) const {
  std::string key = std::format("{}{}\n", describe_driver(), name);
  for (const EmbeddedFile& file : kernel_files()) key += hash_text(file.content);
  if (std::optional<std::string> cached = cache_.load(key)) return *cached;
  std::string value = compute();
  cache_.store(key, value);
  return value;
}

std::string Context::describe_driver() const {
  const cl::Device& device = device_.handle;
  const cl::Platform platform(device.getInfo<CL_DEVICE_PLATFORM>());
  return std::format("{}\n{}\n{}\n{}\n{}\n", device_.platform, platform.getInfo<CL_PLATFORM_VERSION>(),
                     device_.name, device.getInfo<CL_DEVICE_VERSION>(), device.getInfo<CL_DRIVER_VERSION>());
}

cl::Program Context::build(const std::string& source, const std::string& options) const {
  const cl::Device& device = device_.handle;
  const std::string key = std::format("{}{}\n{}", describe_driver(), options, source);
  if (const std::optional<std::string> binary = cache_.load(key)) {
    try {
      cl::Program program(context_, {device}, cl::Program::Binaries{{binary->begin(), binary->end()}});
      program.build(options.c_str());
      return program;
    } catch (const cl::Error&) {
      // The driver no longer accepts the binary: compile again, and replace it.
    }
  }
  cl::Program program(context_, source);
  program.build(options.c_str());
  // For a binary, PoCL loads the kernels, and so adds to the entries that launches release.
  const std::unique_lock paused = pause_kernels(device_);
  const cl::Program::Binaries binaries = program.getInfo<CL_PROGRAM_BINARIES>();
  cache_.store(key, {reinterpret_cast<const char*>(binaries.at(0).data()), binaries.at(0).size()});
  return program;
}

bool Context::supports_group_size(cl::Program program, size_t group_size) const {
  std::vector<cl::Kernel> kernels;
  program.createKernels(&kernels);
  return std::ranges::all_of(kernels, [&](const cl::Kernel& kernel) {
    return kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_.handle) >= group_size;
  });
}

DeviceQueue Context::make_queue(bool profile) const {
  const cl_command_queue_properties properties = profile ? CL_QUEUE_PROFILING_ENABLE : 0;
  return {cl::CommandQueue(context_, device_.handle, properties), device_};
}

cl::Buffer Context::make_buffer(size_t bytes, cl_mem_flags flags, const void* content) const {
  if (bytes > limits().max_buffer_bytes) {
    throw DoesNotFit(std::format("{} can allocate {} MiB at once, and this needs {}; use --device cpu",
                                 device_.name, limits().max_buffer_bytes >> 20, (bytes >> 20) + 1));
  }
  return {context_, flags, bytes, const_cast<void*>(content)};
}

}  // namespace detect::opencl
