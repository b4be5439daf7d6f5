// A cascade model as OpenCV's XML, with our <verifier> element. docs/verifier.md specifies that.
#pragma once

#include <string>
#include <string_view>

#include "core/model/model.hpp"

namespace detect::model {

/// Reads and validates it. Throws `bad_cascade` with the location and the cause.
Model parse_xml(std::string_view xml);

/// `parse_xml` reads back an equal model.
std::string serialize_xml(const Model& model);

}  // namespace detect::model
