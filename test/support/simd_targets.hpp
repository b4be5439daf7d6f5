// Runs tests on every Highway target that this processor supports.
#pragma once

#include "test/support/searches.hpp"

namespace detect::test {

/// Calls `check` once for each vector target. Kernels that are selected during a call use that target.
void for_each_simd_target(const std::function<void()>& check);

/// Calls `check` for each target, with a factory of CPU back ends that have three threads.
void for_each_cpu_backend(const std::function<void(const MakeBackend&)>& check);

}  // namespace detect::test
