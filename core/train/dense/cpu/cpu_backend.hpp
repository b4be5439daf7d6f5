#pragma once

#include "core/base/thread_pool.hpp"
#include "core/train/dense/backend.hpp"

namespace detect::train::dense {

/// Its results do not depend on the size of `pool`, which outlives it.
std::unique_ptr<TrainingBackend> make_cpu_backend(ThreadPool& pool, size_t pixel_capacity = size_t{1} << 30);

}  // namespace detect::train::dense
