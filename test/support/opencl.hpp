#pragma once

#include "cl/runtime/context.hpp"
#include "cl/runtime/tuning.hpp"
#include "core/base/thread_pool.hpp"
#include "test/support/searches.hpp"

namespace detect::test {

/// The best OpenCL device, opened once, for tests tagged [opencl]. Without one, the run ends as skipped.
const std::shared_ptr<opencl::Context>& opencl_context();

/// The same device, with the limits that `lower_limits` sets.
std::shared_ptr<opencl::Context> make_limited_context(void (*lower_limits)(opencl::DeviceLimits&));

/// Makes back ends on `context`, with the tuning for its device as `adjust_tuning` changes it. By default all
/// cascades share one program.
MakeBackend make_opencl_factory(const std::function<void(opencl::Tuning&)>& adjust_tuning = {},
                                const std::shared_ptr<opencl::Context>& context = opencl_context());

/// For the OpenCL back ends of all tests.
ThreadPool& get_shared_thread_pool();

}  // namespace detect::test
