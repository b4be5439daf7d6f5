// Some drivers compile and run our kernels without an error, and compute wrong results.
#pragma once

#include <set>

#include "cl/runtime/context.hpp"
#include "core/search/backend.hpp"

namespace detect::opencl {

/// A part of the back end with kernels of its own.
enum class KernelFeature : uint8_t { haar, lbp, verifier, dense };

std::set<KernelFeature> get_required_features(std::span<const model::Model> models);

/// Whether a back end gives exactly the reference's result in a small search that uses `feature`.
bool run_self_test(
    const std::function<std::unique_ptr<search::Backend>(search::BackendOptions)>& make_backend,
    KernelFeature feature, search::PlanKind kind);

/// Throws `device_failed` unless the device passes the self-test of each of `features`. The result is cached,
/// for each version of the driver and of the kernels.
void check_device(const std::shared_ptr<Context>& context, const std::set<KernelFeature>& features,
                  search::PlanKind kind);

}  // namespace detect::opencl
