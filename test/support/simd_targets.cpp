#include "test/support/simd_targets.hpp"

#include <hwy/targets.h>

#include "core/backends/cpu/cpu_backend.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

/// Restricts Highway's dispatch during its lifetime.
struct TargetRestriction {
  explicit TargetRestriction(int64_t targets) { hwy::SetSupportedTargetsForTest(targets); }
  ~TargetRestriction() { hwy::SetSupportedTargetsForTest(0); }
};

}  // namespace

void for_each_simd_target(const std::function<void()>& check) {
  // Only the networks are compiled for AVX3_DL. The other kernels then use the next target.
  const int64_t targets =
      hwy::SupportedTargets() & (HWY_ATTAINABLE_TARGETS | HWY_AVX3_DL) & ~(HWY_SCALAR | HWY_EMU128);
  REQUIRE(targets != 0);
  // The best target is the lowest bit.
  for (int64_t remaining = targets; remaining != 0; remaining &= remaining - 1) {
    const std::string target = hwy::TargetName(remaining & -remaining);
    CAPTURE(target);
    const TargetRestriction restriction(remaining);
    check();
  }
}

void for_each_cpu_backend(const std::function<void(const MakeBackend&)>& check) {
  ThreadPool pool(3);
  for_each_simd_target([&] {
    const int64_t targets = hwy::SupportedTargets() & HWY_ATTAINABLE_TARGETS & ~HWY_AVX3_DL;
    check([&](search::BackendOptions options) {
      auto backend = std::make_unique<cpu::CpuBackend>(std::move(options), pool);
      CHECK_THAT(backend->name(), ContainsSubstring(hwy::TargetName(targets & -targets)));
      return backend;
    });
  });
}

}  // namespace detect::test
