#pragma once

#include <filesystem>
#include <optional>

#include "core/base/text.hpp"

namespace detect::io {

/// The container formats that can be written.
enum class Container { mp4, mov, matroska, webm, y4m };

/// Selects by the extension of `path`.
inline std::optional<Container> container_of(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().native());
  if (extension == ".mp4" || extension == ".m4v") return Container::mp4;
  if (extension == ".mov") return Container::mov;
  if (extension == ".mkv") return Container::matroska;
  if (extension == ".webm") return Container::webm;
  if (extension == ".y4m") return Container::y4m;
  return std::nullopt;
}

}  // namespace detect::io
