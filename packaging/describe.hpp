// The generated parts of the man page and the completions. They come from the same data as --help.
#pragma once

#include "app/commands/command.hpp"

namespace detect {

/// With the options that every command has. Its setters must not be called.
app::Syntax syntax_of(const app::CommandEntry& entry);

/// `text` with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special);

std::string man_sections();
std::string bash_tables();
std::string zsh_tables();

}  // namespace detect
