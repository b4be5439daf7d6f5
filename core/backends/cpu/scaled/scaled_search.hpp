#pragma once

#include "core/backends/cpu/common/progress.hpp"
#include "core/base/thread_pool.hpp"

namespace detect::cpu {

/// The part of the `cpu` back end that runs a scaled plan.
search::WindowHits scan_scaled(const search::Search& search, std::span<const model::Model> models,
                               ThreadPool& pool, RequestProgress& progress);

}  // namespace detect::cpu
