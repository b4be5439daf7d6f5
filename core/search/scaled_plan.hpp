#pragma once

#include "core/search/plan.hpp"

namespace detect::search {

/// Gives `plan`, which has its octave 0, the scans of `Pyramid::none`. The cascades are of the Haar kind.
void add_scaled_scans(Plan& plan, std::span<const model::Model> models, std::span<const int> model_indices,
                      const PlanOptions& options);

}  // namespace detect::search
