#include "core/base/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <format>
#include <fstream>
#include <random>
#include <tuple>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"

namespace detect::inline base {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::optional<std::string> read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {  // Another program has made the pipe or terminal non-blocking.
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

void create_parent_directories(const std::filesystem::path& file) {
  std::error_code error;
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
  if (error)
    fail(ErrorCode::write_failed, "cannot create {}: {}", file.parent_path().string(), error.message());
}

namespace {

/// Locks `file`, and returns whether `path` still names it.
bool lock_named_file(const Descriptor& file, const std::filesystem::path& path) {
  struct stat opened{};
  struct stat named{};
  return flock(file.get(), LOCK_EX | LOCK_NB) == 0 && fstat(file.get(), &opened) == 0 &&
         lstat(path.c_str(), &named) == 0 && opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

Descriptor create_exclusive_file(const std::filesystem::path& path, mode_t mode) {
  return Descriptor(open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, mode));
}

/// A writer holds the lock for as long as it lives, so an unlocked file at `path` is stale, and is replaced.
/// Returns no descriptor if the file is in use.
Descriptor create_locked_file(const std::filesystem::path& path, mode_t mode) {
  if (const Descriptor stale(open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
      stale && lock_named_file(stale, path)) {
    unlink(path.c_str());
  }
  Descriptor file = create_exclusive_file(path, mode);
  if (!file) return file;
  // On a file system without locks, no other process can take the file for stale either.
  errno = 0;
  const bool is_owned =
      lock_named_file(file, path) || errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP;
  return is_owned ? std::move(file) : Descriptor();
}

}  // namespace

// The temporary name is hidden, so that a directory walk skips a file that SIGKILL has left. It depends only
// on `path`, so that the next attempt removes that file.
AtomicFile::AtomicFile(std::filesystem::path path, const Permissions& permissions) : path_(std::move(path)) {
  hidden_ = path_.parent_path() / std::format(".detect-{}", hash_text(path_.filename().native()));
  file_ = create_locked_file(hidden_, permissions.mode);
  if (!file_) {
    std::random_device random;
    hidden_ += std::format("-{}", random());
    file_ = create_exclusive_file(hidden_, permissions.mode);
  }
  if (!file_) fail_to_write();

  // Only root can give a file away, and some file systems have neither owners nor modes.
  if (permissions.owner) std::ignore = fchown(file_.get(), *permissions.owner, -1);
  if (permissions.ignores_umask) fchmod(file_.get(), permissions.mode);
  if (struct stat status{}; permissions.group && fchown(file_.get(), -1, *permissions.group) != 0 &&
                            fstat(file_.get(), &status) == 0) {
    fchmod(file_.get(), status.st_mode & ~S_IRWXG);
  }
}

AtomicFile::~AtomicFile() {
  discard();
}

void AtomicFile::discard() const {
  if (!hidden_.empty()) unlink(hidden_.c_str());
}

void AtomicFile::append(std::string_view bytes) {
  if (!write_all(file_.get(), bytes)) fail_to_write();
}

// A network file system may report a full disk only when a descriptor is closed.
void AtomicFile::commit() {
  if (close(dup(file_.get())) != 0 || rename(hidden_.c_str(), path_.c_str()) != 0) fail_to_write();
  hidden_.clear();
}

void AtomicFile::fail_to_write() const {
  fail(ErrorCode::write_failed, "cannot write {}: {}", path_.string(), errno_text());
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  create_parent_directories(path);
  AtomicFile draft(path);
  draft.append(bytes);
  draft.commit();
}

}  // namespace detect::inline base
