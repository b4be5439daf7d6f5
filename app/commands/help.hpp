#pragma once

#include "app/commands/command.hpp"

namespace detect::app {

/// What `--help` prints.
std::string help_text(const CommandEntry& command, const Syntax& syntax);

/// Such as "-c, --cascade CASCADE".
std::string spelling_of(const Option& option);

/// What each exit code means.
std::span<const std::string_view> exit_code_meanings();

}  // namespace detect::app
