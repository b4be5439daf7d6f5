#pragma once

#include "app/cli/syntax.hpp"
#include "core/search/device_choice.hpp"

namespace detect::app {

/// `--device`, with `help` saying what `auto` does.
Option device_option(search::DeviceChoice& choice, const std::string& help);

/// PoCL offers no device unless it has a cache directory; this lends it one where the user's is not writable.
/// Call it before OpenCL is first used, and before any thread starts.
void lend_pocl_a_cache();

}  // namespace detect::app
