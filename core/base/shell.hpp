#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace detect::inline base {

/// `argument` as one word of a POSIX shell command that a message suggests.
inline std::string quote_for_shell(std::string_view argument) {
  const auto is_literal = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view("%+,-./:@_").contains(c);
  };
  if (!argument.empty() && std::ranges::all_of(argument, is_literal)) return std::string(argument);
  std::string quoted = "'";
  for (const char c : argument) c == '\'' ? quoted += R"('\'')" : quoted += c;
  return quoted + '\'';
}

/// The same for a path, which must not read as an option.
inline std::string quote_path_for_shell(const std::string& path) {
  return quote_for_shell(path.starts_with('-') && path != "-" ? "./" + path : path);
}

}  // namespace detect::inline base
