#pragma once

#include <string>

#include "core/base/files.hpp"

namespace detect::app {

/// The destination of the records: standard output, or an exclusively locked file.
class RecordStream {
 public:
  /// An empty path means standard output. A file is created and locked, and keeps its content.
  /// Throws `write_failed`, or `bad_argument` if another process holds the lock.
  explicit RecordStream(const std::string& path);

  const std::string& name() const { return name_; }
  bool is_terminal() const { return is_terminal_; }
  /// Whether it is a regular file that was named, and so can be truncated and resumed.
  bool is_file() const { return is_file_; }
  size_t size() const;

  void truncate(size_t size);
  /// Continues in `temporary_file`, which is about to replace the file.
  void switch_to(const AtomicFile& temporary_file);
  /// Throws `write_failed`; a file then keeps no part of `text`.
  void write(std::string_view text);

 private:
  [[noreturn]] void fail_to_write(const std::string& cause) const;

  std::string name_;
  Descriptor file_;
  Descriptor replaced_;  ///< It stays locked, for a run that opened it just before.
  bool is_terminal_ = false;
  bool is_file_ = false;
};

}  // namespace detect::app
