#include "core/io/files/input_stream.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "core/base/error.hpp"

namespace detect::io {
namespace {

constexpr size_t block_size = 64 << 10;

[[noreturn]] void fail_to_read() {
  fail(ErrorCode::unreadable, "{}", errno_text());
}

}  // namespace

InputStream::InputStream(Descriptor file) : file_(std::move(file)) {
  struct stat status{};
  if (!file_ || fstat(file_.get(), &status) != 0) fail_to_read();
  if (S_ISDIR(status.st_mode)) fail(ErrorCode::unreadable, "this is a folder, not a file");
  is_piped_ = !S_ISREG(status.st_mode);
  if (!is_piped_) unfetched_ = std::max<off_t>(0, status.st_size - lseek(file_.get(), 0, SEEK_CUR));
}

InputStream InputStream::open(const std::filesystem::path& path) {
  // Asked before opening, since merely opening a device can have effects.
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) fail_to_read();
  if (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode)) {
    fail(ErrorCode::unreadable,
         "this is a device, not a file; for a camera, run: ffmpeg -i DEVICE -pix_fmt yuv420p -f yuv4mpegpipe "
         "- | detect -");
  }
  InputStream stream(Descriptor(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)));
  if (S_ISFIFO(status.st_mode) && stream.fetch(1) && stream.ended_) {
    fail(ErrorCode::unreadable, "nothing is writing to this pipe");
  }
  return stream;
}

InputStream InputStream::standard_input() {
  InputStream stream(Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)));
  stream.is_piped_ = true;
  return stream;
}

InputStream InputStream::from_memory(std::string bytes, bool is_piped) {
  InputStream stream;
  stream.is_piped_ = is_piped;
  stream.buffer_ = std::move(bytes);
  stream.end_ = stream.buffer_.size();
  stream.ended_ = true;
  return stream;
}

size_t InputStream::read(std::span<uint8_t> into) {
  size_t done = 0;
  while (done < into.size() && !peek(1).empty()) {
    const size_t count = std::min(buffered(), into.size() - done);
    std::memcpy(into.data() + done, buffer_.data() + begin_, count);
    begin_ += count;
    done += count;
  }
  position_ += done;
  return done;
}

void InputStream::skip(size_t count) {
  if (count > buffered() && unfetched_) {
    const size_t leap = std::min(count - buffered(), *unfetched_);
    if (lseek(file_.get(), static_cast<off_t>(leap), SEEK_CUR) < 0) fail_to_read();
    *unfetched_ -= leap;
    position_ += leap;
    count -= leap;
  }
  while (count > 0 && !peek(1).empty()) {
    const size_t step = std::min(buffered(), count);
    begin_ += step;
    position_ += step;
    count -= step;
  }
}

bool InputStream::holds(size_t count) {
  return unfetched_ ? known_size() >= count : peek(count).size() == count;
}

size_t InputStream::read_ahead(size_t offset, std::span<uint8_t> into) {
  if (!holds(offset)) return 0;
  if (!unfetched_)
    return peek(offset + into.size()).copy(reinterpret_cast<char*>(into.data()), into.size(), offset);
  const auto place = static_cast<off_t>(lseek(file_.get(), 0, SEEK_CUR) - buffered() + offset);
  const ssize_t count = pread(file_.get(), into.data(), into.size(), place);
  if (count < 0) fail_to_read();
  return count;
}

size_t InputStream::size() {
  return unfetched_ ? known_size() : peek_all().size();
}

void InputStream::limit_to(size_t count) {
  fetched_ = buffered();
  limit_ = count;
}

void InputStream::check_limit(size_t more) const {
  if (fetched_ + more > limit_) {
    fail(ErrorCode::too_large, "the picture takes more than the limit of {} MiB in its file", limit_ >> 20);
  }
}

void InputStream::fill(size_t count) {
  while (buffered() < count && !ended_) {
    if (fetch(count - buffered())) continue;
    pollfd readable{file_.get(), POLLIN, 0};
    poll(&readable, 1, -1);
  }
}

/// Reads once, towards `wanted` more bytes. Returns false if a pipe has nothing yet.
bool InputStream::fetch(size_t wanted) {
  if (unfetched_) check_limit(std::min(wanted, *unfetched_));
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, buffered());
    end_ -= std::exchange(begin_, 0);
  }
  if (end_ == buffer_.size()) {
    // The spare block of a file lets the read that finds its end do without a larger buffer.
    const size_t room =
        unfetched_ ? std::min(wanted, *unfetched_) : std::min({wanted, end_, limit_ - fetched_});
    buffer_.resize(end_ + room + block_size);
  }

  const ssize_t count = ::read(file_.get(), buffer_.data() + end_, buffer_.size() - end_);
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return false;
  if (count < 0) fail_to_read();
  check_limit(count);
  end_ += count;
  fetched_ += count;
  if (unfetched_) *unfetched_ -= std::min<size_t>(count, *unfetched_);
  ended_ = count == 0;
  return true;
}

}  // namespace detect::io
