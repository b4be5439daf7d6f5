#include "app/batch/progress.hpp"

#include <fcntl.h>
#include <pty.h>

#include "core/base/files.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

/// A console on a pseudo-terminal of `column_count` columns, or on a pipe if that is 0.
class CapturedConsole {
 public:
  explicit CapturedConsole(uint16_t column_count) {
    std::array<int, 2> ends{};
    const winsize size = {.ws_row = 24, .ws_col = column_count};
    REQUIRE((column_count > 0 ? openpty(ends.data(), &ends[1], nullptr, nullptr, &size)
                              : pipe(ends.data())) == 0);
    read_end_ = Descriptor(ends[0]);
    write_end_ = Descriptor(ends[1]);
    console_.emplace(ends[1]);
  }

  app::Console& get_console() { return console_.value(); }

  /// Closes the console, and returns its output.
  std::string read_all() {
    console_.reset();
    write_end_ = Descriptor();
    std::string text;
    std::array<char, 256> buffer{};
    for (ssize_t count = 0; (count = read(read_end_.get(), buffer.data(), buffer.size())) > 0;)
      text.append(buffer.data(), count);
    return text;
  }

 private:
  Descriptor read_end_;
  Descriptor write_end_;
  std::optional<app::Console> console_;
};

/// The console output of a run with one record at each of `timestamps`, in seconds.
std::string capture_progress(uint16_t column_count, std::initializer_list<double> timestamps) {
  CapturedConsole captured(column_count);
  {
    double now = 0;
    const io::Sources no_sources;
    app::Progress progress(no_sources, {}, captured.get_console(), [&now] { return now; });
    for (const double timestamp : timestamps) {
      now = timestamp;
      progress.add_record({});
    }
  }
  return captured.read_all();
}

TEST_CASE("progress appears after half a second, and at most ten times a second", "[progress]") {
  CHECK(capture_progress(80, {0.1, 0.49}).empty());
  CHECK(capture_progress(80, {0.1, 0.5, 0.55, 1}) ==
        "\r\x1b[K2 images, 4.0 a second\r\x1b[K4 images, 4.0 a second\r\x1b[K");
}

TEST_CASE("progress is truncated to the terminal's width, and absent from a pipe", "[progress]") {
  CHECK(capture_progress(11, {1}) == "\r\x1b[K1 images, \r\x1b[K");
  CHECK(capture_progress(0, {1, 2}).empty());
}

TEST_CASE("the remaining time is extrapolated from the inputs of this run", "[progress]") {
  CHECK(app::format_progress({{.records = 10, .inputs = 10}, 1, 0, 601, 20}) ==
        "10 of 601 files, 0.5 a second, 0:19:42 left");
  CHECK(app::format_progress({{.records = 10, .inputs = 10}, 1, 581, 601, 20}) ==
        "591 of 601 files, 0.5 a second, 0:00:20 left");
  CHECK(app::format_progress({{.records = 300, .inputs = 1}, 0.25, 0, 1, 1500}) ==
        "25%, 0.2 a second, 1:15:00 left");
}

}  // namespace
}  // namespace detect::test
