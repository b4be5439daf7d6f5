#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/io/records/record.hpp"

namespace detect::io {

/// The label of a box that was given none.
constexpr const char* kNamelessBox = "box";

/// A record as we write it, or as a person has corrected it: it needs only `file` and `boxes` or `error`, and
/// a box only `x`, `y`, `width` and `height`, which are rounded and may have no area. Other members than ours
/// are passed over. Throws `bad_argument`.
Record read_record(const nlohmann::json& object);

}  // namespace detect::io
