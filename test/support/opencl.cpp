#include "test/support/opencl.hpp"

#include <cstdlib>
#include <iostream>

#include "cl/scheduler/opencl_backend.hpp"

namespace detect::test {
namespace {

/// What test/CMakeLists.txt tells CTest to report as skipped.
constexpr int kSkipped = 77;

std::shared_ptr<opencl::Context> open_best_device() {
  const std::optional<opencl::Device> device = opencl::find_best_device(false);
  std::cout << "OpenCL device: " << (device ? device->name : "none, so these tests are skipped") << std::endl;
  if (!device) std::_Exit(kSkipped);
  return std::make_shared<opencl::Context>(*device);
}

}  // namespace

const std::shared_ptr<opencl::Context>& opencl_context() {
  // Never destroyed: at exit a driver may be gone before its objects are.
  static const auto* context = new std::shared_ptr<opencl::Context>(open_best_device());
  return *context;
}

ThreadPool& get_shared_thread_pool() {
  static ThreadPool pool(3);
  return pool;
}

MakeBackend make_opencl_factory(const std::function<void(opencl::Tuning&)>& adjust_tuning,
                                const std::shared_ptr<opencl::Context>& context) {
  opencl::Tuning tuning = opencl::Tuning::for_device(context->device());
  tuning.generated_read_count = 0;
  if (adjust_tuning) adjust_tuning(tuning);
  return [=](search::BackendOptions options) {
    return opencl::make_opencl_backend(context, std::move(options), get_shared_thread_pool(), tuning);
  };
}

std::shared_ptr<opencl::Context> make_limited_context(void (*lower_limits)(opencl::DeviceLimits&)) {
  opencl::Device device = opencl_context()->device();
  lower_limits(device.limits);
  return std::make_shared<opencl::Context>(device);
}

}  // namespace detect::test
