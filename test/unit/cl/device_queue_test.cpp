#include "cl/runtime/device_queue.hpp"

#include <future>

#include "test/support/catch.hpp"
#include "test/support/opencl.hpp"

namespace detect::test {
namespace {

// Only the first work-item takes long, so that a CPU's other threads are free to start another launch.
constexpr const char* kSlowCount = R"(
KERNEL count_slowly(volatile __global uint* count, uint steps) {
  for (uint i = 0; get_global_id(0) == 0 && i < steps; ++i) ++*count;
})";
constexpr cl_uint kStepsPerLaunch = 20'000;
constexpr cl_uint kWideningLaunches = 500;

cl_uint count_in_widening_launches(opencl::Context& context) {
  const opencl::Program program =
      context.get_program(opencl::get_kernel_source({"layout.h", "common.cl"}) + kSlowCount, 8);
  const cl::Buffer buffer = [&] {
    const cl_uint zero = 0;
    return context.make_buffer(sizeof zero, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, &zero);
  }();
  cl::Kernel kernel(program.handle, "count_slowly");
  opencl::set_arguments(kernel, buffer, kStepsPerLaunch);
  const opencl::DeviceQueue queue = context.make_queue();
  for (size_t groups = 1; groups <= kWideningLaunches; ++groups)
    queue.launch(kernel, groups * program.group_size, program.group_size);
  cl_uint count = 0;
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof count, &count);
  return count;
}

TEST_CASE("threads with a context each launch one kernel with increasing global sizes", "[opencl]") {
  const opencl::Device& device = opencl_context()->device();
  std::vector<std::future<cl_uint>> threads(6);
  for (std::future<cl_uint>& thread : threads)
    thread = std::async(std::launch::async,
                        [&] { return count_in_widening_launches(*opencl::open_device(device)); });
  for (std::future<cl_uint>& thread : threads) CHECK(thread.get() == kWideningLaunches * kStepsPerLaunch);
}

}  // namespace
}  // namespace detect::test
