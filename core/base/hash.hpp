#pragma once

#include <zlib.h>

#include <cstdint>
#include <format>
#include <string_view>

#include "core/base/text.hpp"

namespace detect::inline base {

/// The CRC-32 of zlib and gzip. Shards, names and stored state depend on its staying so.
inline uint32_t hash_of(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

/// Eight hexadecimal digits.
inline std::string hash_text(std::string_view bytes) {
  return std::format("{:08x}", hash_of(bytes));
}

}  // namespace detect::inline base
