#pragma once

#include <span>

#include "core/search/plan.hpp"

namespace detect::search {

/// Adds the levels and scans of the cascades in `model_indices`, which have verifiers. Their windows are two
/// pixels apart on all levels, and overhang the image by a quarter.
void add_verified_scans(Plan& plan, std::span<const model::Model> models, std::span<const int> model_indices,
                        const PlanOptions& options);

}  // namespace detect::search
