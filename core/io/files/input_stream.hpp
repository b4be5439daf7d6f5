#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/files.hpp"

namespace detect::io {

/// A file, a pipe or standard input, read from front to back. Failures throw `unreadable`.
class InputStream {
 public:
  /// Never waits for a writer: a named pipe that has none is refused. So are folders and devices.
  static InputStream open(const std::filesystem::path& path);
  static InputStream standard_input();
  static InputStream from_memory(std::string bytes, bool is_piped = false);

  /// Whether this is standard input or a pipe, where one file may follow another.
  bool is_piped() const { return is_piped_; }
  /// Whether `read_ahead` and `size` work without reading all that lies between.
  bool can_seek() const { return unfetched_.has_value(); }

  /// The next `count` bytes, which stay unread; fewer at the end. Memory grows only with the bytes that come.
  /// The view lasts until more is peeked, read or skipped.
  std::string_view peek(size_t count) {
    if (buffered() < count) fill(count);
    return std::string_view(buffer_.data() + begin_, buffered()).substr(0, count);
  }
  /// As `peek`, but waits only for the first `least` bytes, so that a live pipe is not held up.
  std::string_view peek_some(size_t least, size_t most) {
    peek(least);
    return peek(std::min(most, buffered()));
  }
  /// All that is left, which stays unread.
  std::string_view peek_all() { return peek(std::numeric_limits<size_t>::max()); }
  /// Fills `into`, and returns how many bytes that took; fewer at the end. Waits for no byte beyond them.
  size_t read(std::span<uint8_t> into);
  /// Passes over `count` bytes, or all that are left.
  void skip(size_t count);

  /// How many bytes have been read or skipped.
  size_t position() const { return position_; }
  /// Whether at least `count` bytes are left. A file's size tells; a pipe is read that far.
  bool holds(size_t count);
  /// How many bytes are left, as far as that is known without reading: of a pipe, those that have come.
  size_t known_size() const { return buffered() + unfetched_.value_or(0); }

  /// For formats that jump about: like `read`, but from `offset` bytes ahead, and all stays unread.
  size_t read_ahead(size_t offset, std::span<uint8_t> into);
  /// How many bytes are left. A pipe is read to its end.
  size_t size();

  /// Makes it `too_large` to go on for more than `count` bytes from here, so that an endless pipe ends.
  void limit_to(size_t count);

 private:
  InputStream() = default;
  explicit InputStream(Descriptor file);

  size_t buffered() const { return end_ - begin_; }
  void fill(size_t count);
  bool fetch(size_t wanted);
  void check_limit(size_t more) const;

  Descriptor file_;
  std::optional<size_t> unfetched_;  ///< What a regular file holds beyond the buffer.
  bool is_piped_ = false;
  bool ended_ = false;
  std::string buffer_;
  size_t position_ = 0;
  size_t begin_ = 0;
  size_t end_ = 0;
  size_t fetched_ = 0;
  size_t limit_ = std::numeric_limits<size_t>::max();
};

}  // namespace detect::io
