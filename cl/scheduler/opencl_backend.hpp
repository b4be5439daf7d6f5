#pragma once

#include "cl/runtime/context.hpp"
#include "cl/runtime/tuning.hpp"
#include "core/base/thread_pool.hpp"
#include "core/search/backend.hpp"

namespace detect::opencl {

/// Compiles what the models need, or loads it from the cache. The idle threads of `pool`, which outlives the
/// back end, help to copy pixels. Throws `device_failed`.
std::unique_ptr<search::Backend> make_opencl_backend(const std::shared_ptr<Context>& context,
                                                     search::BackendOptions options, ThreadPool& pool,
                                                     const Tuning& tuning);

}  // namespace detect::opencl
