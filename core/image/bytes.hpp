// Fields of file headers. Bytes beyond the end read as zero, so a short header cannot lead out of bounds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace detect::inline image {

inline std::string_view slice(std::string_view bytes, size_t offset, size_t count = std::string_view::npos) {
  return bytes.substr(std::min(offset, bytes.size()), count);
}

inline uint8_t byte_at(std::string_view bytes, size_t offset) {
  return offset < bytes.size() ? bytes[offset] : 0;
}

inline uint32_t big_endian(std::string_view bytes, size_t offset, size_t width) {
  uint32_t value = 0;
  for (size_t i = 0; i < width; ++i) value = value << 8 | byte_at(bytes, offset + i);
  return value;
}

inline uint32_t little_endian(std::string_view bytes, size_t offset, size_t width) {
  uint32_t value = 0;
  for (size_t i = width; i > 0; --i) value = value << 8 | byte_at(bytes, offset + i - 1);
  return value;
}

inline std::string big_endian_bytes(uint64_t value, size_t width) {
  std::string bytes(width, '\0');
  for (size_t i = width; i > 0; --i, value >>= 8) bytes[i - 1] = static_cast<char>(value);
  return bytes;
}

inline std::string little_endian_bytes(uint64_t value, size_t width) {
  std::string bytes = big_endian_bytes(value, width);
  std::ranges::reverse(bytes);
  return bytes;
}

/// What WebP files are made of.
inline std::string riff_chunk(std::string_view name, std::string_view content) {
  std::string chunk = std::string(name) + little_endian_bytes(content.size(), 4);
  return chunk.append(content).append(content.size() % 2, '\0');
}

/// How many zeros `bytes` ends in. A download or copy that broke off can leave them in place of the rest.
inline size_t zeros_at_end(std::string_view bytes) {
  return bytes.size() - (bytes.find_last_not_of('\0') + 1);
}

inline std::string_view as_text(const void* bytes, size_t count) {
  return {static_cast<const char*>(bytes), count};
}

inline const uint8_t* unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const uint8_t*>(bytes.data());
}

}  // namespace detect::inline image
