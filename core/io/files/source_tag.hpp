// The part of a mark by which a later run recognizes the source of a copy. It has two 32-bit hashes: of the
// source's location, which an edit keeps, and of its version, which a move keeps. Both cover file system
// attributes that only the source's owner has, so a guess of its path or content cannot be checked.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace detect::io {

constexpr size_t kSourceTagSize = 16;

/// `source` is an input's path, or "-". The `salt` keeps two copies of one source from having the same tag.
std::string compute_source_tag(const std::string& source, uint32_t salt);

/// Whether `source` has the location or the version of `tag`. A pipe has neither.
bool matches_source_tag(std::string_view tag, const std::string& source, uint32_t salt);

}  // namespace detect::io
