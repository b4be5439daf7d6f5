#pragma once

#include <span>
#include <string>
#include <string_view>

namespace detect::inline base {

/// The one of `names` that is most like what was typed, in any letter case; empty if none is close.
std::string closest_name(std::string_view typed, std::span<const std::string> names);

}  // namespace detect::inline base
