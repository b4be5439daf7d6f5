#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace detect::opencl {

/// Compiled programs on disk. Any error is a cache miss.
class ProgramCache {
 public:
  /// An empty `directory` disables the cache.
  explicit ProgramCache(std::filesystem::path directory) : directory_(std::move(directory)) {}

  /// "detect" in $XDG_CACHE_HOME, or else in ~/.cache.
  static std::filesystem::path get_default_directory();

  std::optional<std::string> load(const std::string& key) const;
  void store(const std::string& key, std::string_view binary) const;

 private:
  std::filesystem::path directory_;
};

}  // namespace detect::opencl
