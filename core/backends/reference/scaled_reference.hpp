#pragma once

#include "core/search/backend.hpp"

namespace detect::reference {

/// The part of the `reference` back end that runs a scaled plan. It adds its times to `phases`.
void scan_scaled(const search::Search& search, std::span<const model::Model> models,
                 const std::function<void(search::WindowHit)>& add_hit, search::Phases& phases);

}  // namespace detect::reference
