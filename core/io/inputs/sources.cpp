#include "core/io/inputs/sources.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "core/base/hash.hpp"
#include "core/io/inputs/path_list.hpp"

namespace detect::io {
namespace {

std::string without_last_slashes(std::string_view path) {
  return std::string(path.substr(0, path.find_last_not_of('/') + 1));
}

bool fits(const std::string& pattern, const char* path) {
  return pattern == path || fnmatch(pattern.c_str(), path, FNM_PATHNAME | FNM_CASEFOLD) == 0;
}

std::string from_root(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

}  // namespace

bool Sources::excludes(std::string_view path) const {
  if (excluded.empty()) return false;
  const std::string whole = without_last_slashes(path);
  if (const std::string last = std::filesystem::path(whole).filename(); last == "." || last == "..")
    return false;
  return std::ranges::any_of(excluded, [&](const std::string& typed) {
    const std::string pattern = without_last_slashes(typed);
    for (size_t start = 0; start < whole.size(); start = std::min(whole.find('/', start), whole.size()) + 1) {
      if (fits(pattern, &whole[start])) return true;
    }
    // A path may be spelled otherwise than the inputs are, as "./photos/private" or from the root.
    return pattern.find('/') != std::string::npos && fits(from_root(pattern), from_root(whole).c_str());
  });
}

bool Sources::excludes_any_part(std::string_view path) const {
  for (size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    if (excludes(path.substr(0, end))) return true;
  }
  return excludes(path);
}

void Sources::for_each_in_list(const std::function<bool(const std::string&)>& visit) const {
  if (list.empty()) return;
  std::ifstream file;
  if (list != "-") file.open(list, std::ios::binary);
  std::istream& paths = list == "-" ? std::cin : file;
  const auto check_readable = [&](bool readable) {
    if (!readable) fail(ErrorCode::bad_argument, "cannot read it: {}", errno_text());
  };
  try {
    check_readable(paths.good());
    read_path_list(paths, null_ends, visit);
    check_readable(!paths.bad());
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument) throw;
    fail(error.code(), "--paths-from {}: {}", list, error.what());
  }
}

void Sources::check_list() const {
  if (std::error_code ignored; list != "-" && !std::filesystem::is_other(list, ignored))
    for_each_in_list([](const std::string&) { return true; });
}

bool Sources::can_repeat() const {
  std::error_code ignored;
  return list.empty() || (list != "-" && std::filesystem::is_regular_file(list, ignored));
}

void Sources::read_list() {
  for_each_in_list([&](const std::string& path) {
    listed.push_back(path);
    return true;
  });
  list.clear();
}

// A CRC's low bits follow the patterns of numbered names, so it is multiplied, and the high bits are used.
bool Shard::holds(const Input& input) const {
  const uint32_t mixed = hash_of(input.origin == Input::in_folder ? input.below : input.file) * 2654435761U;
  return uint64_t{mixed} * count >> 32 == index;
}

}  // namespace detect::io
