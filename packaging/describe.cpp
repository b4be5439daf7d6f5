// Usage: describe man|bash|zsh TEMPLATE OUTPUT
// Copies the template, with generated text in place of the line that says @GENERATED@.
#include "packaging/describe.hpp"

#include <fstream>
#include <iostream>

#include "app/cli/values.hpp"
#include "core/base/files.hpp"

namespace detect {

app::Syntax syntax_of(const app::CommandEntry& entry) {
  app::Syntax syntax = entry.make()->syntax();
  syntax.groups.push_back(app::AboutOptions().group());
  return syntax;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string::npos) result += '\\';
    result += letter;
  }
  return result;
}

namespace {

void describe(std::span<char*> arguments) {
  if (arguments.size() != 4) fail(ErrorCode::bad_argument, "expected man|bash|zsh TEMPLATE OUTPUT");
  const auto generate = app::to_choice<std::string (*)()>(
      arguments[1], {{"man", man_sections}, {"bash", bash_tables}, {"zsh", zsh_tables}});
  std::ifstream source(arguments[2]);
  if (!source) fail(ErrorCode::unreadable, "{}: {}", arguments[2], errno_text());
  std::string text;
  for (std::string line; std::getline(source, line);)
    text += line.ends_with("@GENERATED@") ? generate() : line + "\n";
  replace_file(arguments[3], text);
}

}  // namespace
}  // namespace detect

int main(int argc, char** argv) {
  try {
    detect::describe({argv, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "describe: " << error.what() << '\n';
    return 1;
  }
}
