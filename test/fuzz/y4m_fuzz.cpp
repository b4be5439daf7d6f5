// libFuzzer target: on any bytes, decoding a Y4M video and skipping through it find the same frames.
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/io/image/y4m.hpp"

namespace {

using namespace detect;

/// How many frames there are, and the error after them.
std::pair<int, std::string> play(const std::string& file, bool decode) {
  int frames = 0;
  try {
    io::InputStream input = io::InputStream::from_memory(file);
    io::Y4mReader video(input, {.keep_color = true, .max_pixels = 1 << 20, .partial = file.size() % 2 == 1});
    while (decode ? video.next().has_value() : video.skip()) ++frames;
    return {frames, ""};
  } catch (const Error& error) {
    return {frames, error.what()};
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string file(data, data + size);
  if (play(file, true) != play(file, false)) std::abort();
  return 0;
}
