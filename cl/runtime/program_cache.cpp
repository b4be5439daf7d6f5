// An entry is its whole key, the binary's checksum, and the binary. Some drivers crash on a damaged binary.
#include "cl/runtime/program_cache.hpp"

#include <cstdlib>
#include <format>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/hash.hpp"

namespace detect::opencl {

std::filesystem::path ProgramCache::get_default_directory() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache && *cache == '/') return std::filesystem::path(cache) / "detect";
  const char* home = std::getenv("HOME");
  return home && *home ? std::filesystem::path(home) / ".cache/detect" : "";
}

std::optional<std::string> ProgramCache::load(const std::string& key) const {
  if (directory_.empty()) return std::nullopt;
  const std::string name = hash_text(key);
  const std::optional<std::string> entry = read_file(directory_ / name);
  if (!entry || !entry->starts_with(key) || entry->size() <= key.size() + name.size()) return std::nullopt;
  std::string binary = entry->substr(key.size() + name.size());
  if (entry->substr(key.size(), name.size()) != hash_text(binary)) return std::nullopt;
  return binary;
}

void ProgramCache::store(const std::string& key, std::string_view binary) const {
  if (directory_.empty()) return;
  try {
    replace_file(directory_ / hash_text(key), std::format("{}{}{}", key, hash_text(binary), binary));
  } catch (const Error&) {
    return;  // The next run compiles again.
  }
}

}  // namespace detect::opencl
