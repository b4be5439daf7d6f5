#pragma once

#include "core/search/plan.hpp"

namespace detect::search {

/// Adds the scans of a dense model, and the octaves that they and its verifier read. Levels that cannot have
/// a box within the size limits are omitted.
void add_dense_scans(Plan& plan, const model::Model& model, int model_index, const PlanOptions& options);

}  // namespace detect::search
