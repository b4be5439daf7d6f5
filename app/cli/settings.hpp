#pragma once

#include <map>
#include <string>

namespace detect::app {

/// What decides the records of a run, by option name. A setting at its default is left out, so that a release
/// which adds one still matches the `--resume` state of the releases before it.
using Settings = std::map<std::string, std::string>;

}  // namespace detect::app
