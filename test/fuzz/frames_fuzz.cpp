// libFuzzer target: on any bytes in a pipe, reading the frames and skipping through them come to the same
// end, and each frame is consistent. It covers the containers whose structure we follow ourselves, and the
// joints between files.
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/io/image/frames.hpp"

namespace {

using namespace detect;

void check(const io::DecodedImage& picture) {
  const Size size = picture.gray.size();
  if (size.empty() || picture.color.size() != size || picture.space.is_hdr()) std::abort();
  if (!picture.deep.size().empty() && picture.deep.size() != size) std::abort();
}

/// How many frames there are, with those that cannot be read.
int count_frames(const std::string& file, bool partial, bool decode) {
  int reservations = 0;
  const io::DecodeOptions options = {.keep_color = true,
                                     .max_pixels = 20'000,
                                     .reserve = [&](size_t) { ++reservations; },
                                     .keep_depth = true,
                                     .keep_metadata = true,
                                     .partial = partial};
  const auto source = io::open_frames(io::InputStream::from_memory(file, true), options);
  for (int count = 0;; ++count) {
    reservations = 0;
    try {
      const std::optional<io::DecodedImage> picture = decode ? source->next() : std::nullopt;
      if (decode ? !picture : !source->skip()) {
        if (count == 0 || source->is_numbered() != (count > 1)) std::abort();
        return count;
      }
      if (picture) check(*picture);
      if (reservations != static_cast<int>(decode)) std::abort();
    } catch (const Error&) {
      // Refusing is a right answer.
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string file(data, data + size);
  // Y4M and the boxes of HEIF have targets of their own, and the decoders of libheif and libjxl are not ours.
  const std::optional<ImageFormat> format = identify_format(file);
  if (format == ImageFormat::y4m || format == ImageFormat::jxl || file.find("ftyp") != std::string::npos)
    return 0;
  const bool partial = size % 2 == 1;
  if (count_frames(file, partial, true) != count_frames(file, partial, false)) std::abort();
  return 0;
}
