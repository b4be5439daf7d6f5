#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace detect::inline base {

/// A file that cmake/Embed.cmake compiled into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

inline std::string_view embedded_content(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.content;
  }
  throw std::logic_error(std::string(name) + " is missing from the build");
}

}  // namespace detect::inline base
