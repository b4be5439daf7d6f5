#include "app/sinks/records/record_stream.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.hpp"

namespace detect::app {

RecordStream::RecordStream(const std::string& path)
    : name_(path.empty() ? "standard output" : path),
      file_(path.empty() ? dup(STDOUT_FILENO)
                         : open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  struct stat status{};
  if (!file_ || fstat(file_.get(), &status) != 0) fail_to_write(errno_text());
  is_terminal_ = isatty(file_.get()) == 1;
  const bool names_stream = path.empty() || path.starts_with("/dev/std") || path.starts_with("/dev/fd/") ||
                            path.starts_with("/proc/");
  is_file_ = !names_stream && S_ISREG(status.st_mode);
  // The lock goes with the process, however that ends. Some network file systems have no locks at all.
  if (is_file_ && flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    fail(ErrorCode::bad_argument, "another run is writing {}; wait for it, or give this one its own file",
         path);
  }
}

size_t RecordStream::size() const {
  return is_file_ ? lseek(file_.get(), 0, SEEK_END) : 0;
}

void RecordStream::truncate(size_t size) {
  if (is_file_ && ftruncate(file_.get(), static_cast<off_t>(size)) != 0) fail_to_write(errno_text());
}

void RecordStream::switch_to(const AtomicFile& temporary_file) {
  replaced_ = std::exchange(file_, Descriptor(fcntl(temporary_file.descriptor(), F_DUPFD_CLOEXEC, 0)));
  if (!file_) fail_to_write(errno_text());
  flock(file_.get(), LOCK_EX | LOCK_NB);
}

void RecordStream::write(std::string_view text) {
  const size_t before = size();
  if (write_all(file_.get(), text)) return;
  const std::string cause = errno_text();
  truncate(before);
  fail_to_write(cause);
}

void RecordStream::fail_to_write(const std::string& cause) const {
  fail(ErrorCode::write_failed, "cannot write to {}: {}", name_, cause);
}

}  // namespace detect::app
