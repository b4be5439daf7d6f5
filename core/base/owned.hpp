#pragma once

#include <memory>

namespace detect::inline base {

/// Something that a C library allocated, with the function that frees it.
template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

}  // namespace detect::inline base
