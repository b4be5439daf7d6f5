// What the codec tests share. The files are those of test/data/codec/make.sh.
#pragma once

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <format>
#include <future>
#include <vector>

#include "core/base/error.hpp"
#include "core/io/image/frames.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {

using Bytes = std::vector<int>;

inline std::string fixture(const std::string& name) {
  return read_file(source_file("test/data/codec/" + name)).value();
}

inline io::DecodedImage decode(std::string file, const io::DecodeOptions& options = {.keep_color = true}) {
  io::InputStream input = io::InputStream::from_memory(std::move(file));
  return io::decode_picture(input, options);
}

/// What `work` throws, as "code: message".
template <class Work>
std::string error_from(const Work& work) {
  try {
    work();
    return "no error";
  } catch (const Error& error) {
    return std::format("{}: {}", name_of(error.code()), error.what());
  }
}

inline std::string error_of(const std::string& file, const io::DecodeOptions& options = {}) {
  return error_from([&] { decode(file, options); });
}

inline Bytes bytes_of(const Image& image) {
  return {image.bytes().begin(), image.bytes().end()};
}

inline std::string text_of(const Bytes& bytes) {
  return {bytes.begin(), bytes.end()};
}

inline std::string patched(std::string file, size_t offset, const Bytes& bytes) {
  return file.replace(offset, bytes.size(), text_of(bytes));
}

/// What a source gives, frame by frame: "45x38", with "warning: " and any warnings after it, or the error.
inline std::vector<std::string> outcomes(const std::string& file, const io::DecodeOptions& options = {},
                                         bool is_piped = false) {
  const auto source = io::open_frames(io::InputStream::from_memory(file, is_piped), options);
  std::vector<std::string> lines;
  for (bool goes_on = true; goes_on;) {
    std::optional<io::DecodedImage> frame;
    const std::string error = error_from([&] { frame = source->next(); });
    goes_on = frame || error != "no error";
    if (goes_on)
      lines.push_back(frame ? std::format("{}x{}", frame->gray.width(), frame->gray.height()) : error);
    for (size_t i = 0; frame && i < frame->warnings.size(); ++i)
      lines.back() += " warning: " + frame->warnings[i];
  }
  CHECK(source->is_numbered() == (lines.size() > 1));
  return lines;
}

using Lines = std::vector<std::string>;

/// A pipe, opened by name as a process substitution is.
struct Pipe {
  Descriptor writer;
  std::optional<io::InputStream> input;

  Pipe() {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const Descriptor reader(ends[0]);
    writer = Descriptor(ends[1]);
    input = io::InputStream::open(std::format("/dev/fd/{}", reader.get()));
  }
  void send(std::string_view bytes) const { REQUIRE(write_all(writer.get(), bytes)); }
  /// Sends more than the pipe holds, and then closes it.
  std::future<bool> send_in_background(std::string bytes) {
    return std::async(std::launch::async, [file = std::move(writer), all = std::move(bytes)]() mutable {
      const Descriptor closed_at_return = std::move(file);
      return write_all(closed_at_return.get(), all);
    });
  }
};

inline double mean_difference(const Image& a, const Image& b) {
  REQUIRE(a.size() == b.size());
  REQUIRE(a.channels() == b.channels());
  double sum = 0;
  for (size_t i = 0; i < a.bytes().size(); ++i) sum += std::abs(a.bytes()[i] - b.bytes()[i]);
  return sum / static_cast<double>(a.bytes().size());
}

}  // namespace detect::test
