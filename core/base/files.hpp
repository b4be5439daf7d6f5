#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace detect::inline base {

/// A file descriptor that closes itself.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// The content of a file, or nothing if it cannot be read.
std::optional<std::string> read_file(const std::filesystem::path& path);

/// Writes all of `bytes`. Returns false, with `errno` set, if that fails.
bool write_all(int descriptor, std::string_view bytes);

/// Throws `write_failed`.
void create_parent_directories(const std::filesystem::path& file);

/// Who may use a new file.
struct Permissions {
  mode_t mode = 0666;
  bool ignores_umask = false;
  std::optional<uid_t> owner;
  std::optional<gid_t> group;  ///< If the file cannot have it, the group that it has gets no access.
};

/// A file that is written under a hidden name, and then takes the place of `path` in one step. One that goes
/// without that leaves nothing behind. Each call throws `write_failed`.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path, const Permissions& permissions = {});
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  int descriptor() const { return file_.get(); }
  void append(std::string_view bytes);
  void commit();
  /// For a process that ends without its destructors.
  void discard() const;

 private:
  [[noreturn]] void fail_to_write() const;

  std::filesystem::path path_;
  std::filesystem::path hidden_;
  Descriptor file_;
};

/// Creates or replaces a file and its folders, whatever it is: for caches and the like. The user's files go
/// through `FileWriter`. Throws `write_failed`.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace detect::inline base
