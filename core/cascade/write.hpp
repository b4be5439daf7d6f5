#pragma once

#include <string>

#include "core/cascade/cascade.hpp"

namespace detect::cascade {

/// The cascade in OpenCV's new XML format, with `extra_elements` as the last children of its element.
/// `read_cascade` reads back exactly the same numbers.
std::string serialize_cascade(const Cascade& cascade, std::string_view extra_elements = "");

}  // namespace detect::cascade
