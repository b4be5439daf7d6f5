#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/io/files/input_stream.hpp"

namespace detect::io::codec {

struct TiffEntry {
  int tag = 0;
  int type = 0;
  size_t offset = 0;  ///< Of its value, in the file.
  size_t size = 0;    ///< Of its value, in bytes.
};

struct TiffDirectory {
  std::vector<TiffEntry> entries;
  size_t end = 0;
  size_t next = 0;  ///< Where the next directory is, or 0.

  const TiffEntry* find(int tag) const;
};

/// The directories of a TIFF or BigTIFF file, which stays unread. libtiff reads too much to be asked about
/// thousands of pages, or about a camera's RAW file, and does not tell where a file ends. A JPEG's list of
/// attached pictures has the same form.
class TiffStructure {
 public:
  explicit TiffStructure(InputStream& input);

  bool is_little_endian() const { return is_little_endian_; }
  size_t first_directory() const { return first_directory_; }
  /// The header of a file whose first directory is this one.
  std::string header_for(size_t directory);
  /// Nothing if it is cut, or is no directory.
  std::optional<TiffDirectory> directory(size_t offset);

  /// Empty if it is cut or very large.
  std::string value(const TiffEntry& entry);
  std::string value(const TiffDirectory& directory, int tag);
  std::vector<size_t> numbers(const TiffDirectory& directory, int tag);
  /// The first number of a tag, or 0.
  size_t number(const TiffDirectory& directory, int tag);
  size_t number_at(std::string_view bytes, size_t offset, size_t width) const;

  /// Where the last byte ends that this directory leads to, other than through `next`.
  size_t extent(const TiffDirectory& directory, bool with_children = true);

 private:
  std::string bytes_at(size_t offset, size_t count);

  InputStream& input_;
  bool is_little_endian_ = false;
  size_t offset_width_ = 4;
  size_t first_directory_ = 0;
};

}  // namespace detect::io::codec
