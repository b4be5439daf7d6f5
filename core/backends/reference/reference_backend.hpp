#pragma once

#include "core/search/backend.hpp"

namespace detect::reference {

/// Scalar loops on one thread, which define the results of the other back ends.
std::unique_ptr<search::Backend> make_reference_backend(search::BackendOptions options);

}  // namespace detect::reference
