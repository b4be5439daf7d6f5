// Parts of the kernels that whole searches would rarely exercise.
#include <bit>
#include <cmath>
#include <set>

#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"

namespace detect::test {
namespace {

constexpr const char* kProbes = R"(
KERNEL roots(__global const long* in, __global uint2* out) {
  const long d = in[get_global_id(0)];
  out[get_global_id(0)] = (uint2)(as_uint(compute_exact_rsqrt(d)), as_uint(compute_rsqrt_by_digits(d)));
}
KERNEL sums(__global const uint* in, __global long2* out) {
  SoftDouble sum = to_double(0);
  for (int i = 0; i < 8; ++i) sum = add_doubles(sum, to_double(in[8 * get_global_id(0) + i]));
  out[get_global_id(0)] = (long2)(sum.mantissa, sum.exponent);
}
KERNEL append_all(volatile __global uint* list, uint capacity) {
  append_hit(list, capacity, (WindowHit){1, get_group_id(0), get_local_id(0)});
})";

/// Runs `item_count` work-items, a multiple of any group size, and returns the final content of `out`.
template <class Out, class SetArguments>
std::vector<Out> run_probe(const char* name, size_t item_count, std::vector<Out> out,
                           const SetArguments& set) {
  opencl::Context& context = *opencl_context();
  const opencl::Program program = context.get_program(
      opencl::get_kernel_source({"layout.h", "common.cl", "exact.cl", "append.cl"}) + kProbes);
  const size_t bytes = out.size() * sizeof(Out);
  const cl::Buffer buffer = context.make_buffer(bytes, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, out.data());
  cl::Kernel kernel(program.handle, name);
  set(kernel, buffer);
  const opencl::DeviceQueue queue = context.make_queue();
  queue.launch(kernel, item_count, program.group_size);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes, out.data());
  return out;
}

template <class Out, class In>
std::vector<Out> map_on_device(const char* name, const std::vector<In>& in, size_t item_count) {
  const cl::Buffer input = opencl_context()->upload(in);
  return run_probe(
      name, item_count, std::vector<Out>(item_count),
      [&](cl::Kernel& kernel, const cl::Buffer& out) { opencl::set_arguments(kernel, input, out); });
}

TEST_CASE("the contrast scale is that of doubles to the last bit", "[opencl]") {
  // For the first nine, the computation in doubles rounds twice and misses the nearest float.
  std::vector<int64_t> contrasts = {274349613,  1097398452, 4389593808,  5733493352,  6028081079,
                                    6178323975, 9127623511, 13153337540, 15921023051, (int64_t{1} << 53) - 1};
  for (int bits = 0; bits < 53; ++bits) contrasts.push_back(int64_t{1} << bits);
  std::mt19937_64 random(1);
  while (contrasts.size() < 1 << 20)
    contrasts.push_back(static_cast<int64_t>(random() >> (12 + random() % 40)) + 1);

  const auto roots = map_on_device<std::array<float, 2>>("roots", contrasts, contrasts.size());
  CHECK(std::bit_cast<uint32_t>(roots[1][0]) == 0x37fd39c6);
  for (size_t i = 0; i < roots.size(); ++i) {
    const auto expected = static_cast<float>(1 / std::sqrt(static_cast<double>(contrasts[i])));
    if (roots[i] != std::array{expected, expected}) FAIL("wrong for " << contrasts[i]);
  }
}

TEST_CASE("emulated doubles add like real ones", "[opencl]") {
  constexpr size_t kSumCount = 1 << 16;
  std::mt19937 random(2);
  std::vector<float> terms(8 * kSumCount);
  for (size_t i = 0; i < terms.size(); ++i) {
    const int exponent_range = std::array{0, 20, 35, 120}[i / 8 % 4];
    // Few digits make ties, and a repeated term makes the large ones cancel.
    const int mantissa =
        random_int(random, 0, 1) == 0 ? random_int(random, -3, 3) : random_int(random, -(1 << 23), 1 << 23);
    terms[i] =
        std::ldexp(static_cast<float>(mantissa), random_int(random, -exponent_range, exponent_range) - 25);
    if (i % 8 == 6 && random_int(random, 0, 1) == 0) terms[i] = -terms[i - 5];
  }
  const auto sums = map_on_device<std::array<int64_t, 2>>("sums", terms, kSumCount);
  size_t mismatch_count = 0;
  for (size_t i = 0; i < kSumCount; ++i) {
    double expected = 0;
    for (size_t j = 0; j < 8; ++j) expected += terms[8 * i + j];
    mismatch_count += std::ldexp(static_cast<double>(sums[i][0]), static_cast<int>(sums[i][1])) != expected;
  }
  CHECK(mismatch_count == 0);
}

TEST_CASE("when every work-item appends, none is lost and none overruns", "[opencl]") {
  constexpr uint32_t kItemCount = 131072;
  constexpr uint32_t kGuard = 0xDEADBEEF;
  const uint32_t capacity = GENERATE(kItemCount + 0U, 7U, 0U);
  std::vector<uint32_t> list(1 + 3 * capacity + 1024, kGuard);
  list[0] = 0;
  list = run_probe("append_all", kItemCount, list, [&](cl::Kernel& kernel, const cl::Buffer& out) {
    opencl::set_arguments(kernel, out, capacity);
  });

  CHECK(list[0] == kItemCount);
  std::set<std::pair<uint32_t, uint32_t>> distinct;
  for (uint32_t slot = 0; slot < capacity; ++slot) {
    if (list[1 + 3 * slot] == 1) distinct.emplace(list[2 + 3 * slot], list[3 + 3 * slot]);
  }
  CHECK(distinct.size() == capacity);
  CHECK(std::count(list.end() - 1024, list.end(), kGuard) == 1024);
}

TEST_CASE("a kernel that does not compile is reported with the compiler's log", "[opencl]") {
  const auto build = [] {
    return opencl_context()->get_program("__kernel void broken() { no_such_name = 1; }");
  };
  CHECK_THROWS_WITH(opencl::translate_errors("the device", build),
                    ContainsSubstring("CL_BUILD_PROGRAM_FAILURE") && ContainsSubstring("no_such_name"));
}

}  // namespace
}  // namespace detect::test
