#include "cl/runtime/pinned_pool.hpp"

#include "test/support/catch.hpp"
#include "test/support/opencl.hpp"

namespace detect::test {
namespace {

TEST_CASE("pinned memory has one owner at a time, is reused, and is bounded", "[opencl]") {
  constexpr size_t kBytes = 1 << 20;
  opencl::PinnedPool pool(*opencl_context(), 4 * kBytes);
  std::shared_ptr<uint8_t[]> first = pool.acquire(kBytes);
  const std::shared_ptr<uint8_t[]> second = pool.acquire(kBytes);
  REQUIRE((first && second));
  CHECK(first != second);
  CHECK(pool.contains(first.get() + kBytes - 1));
  CHECK_FALSE(pool.contains(std::vector<uint8_t>(kBytes).data()));
  CHECK_FALSE(pool.acquire(3 * kBytes));

  const uint8_t* offset = first.get();
  first.reset();
  CHECK(pool.acquire(kBytes / 2).get() == offset);
}

TEST_CASE("pinned memory that a device cannot allocate is no error", "[opencl]") {
  const auto context =
      make_limited_context([](opencl::DeviceLimits& limits) { limits.max_buffer_bytes = 1 << 20; });
  opencl::PinnedPool pool(*context, 64 << 20);
  CHECK_FALSE(pool.acquire(2 << 20));
}

}  // namespace
}  // namespace detect::test
