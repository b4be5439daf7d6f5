// libFuzzer target: a JPEG whose blocks can be copied is one that libjpeg reads, and so is its blurred copy.
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/io/image/jpeg/jpeg_file.hpp"
#include "core/render/jpeg_copies.hpp"

namespace {

using namespace detect;

io::DecodedImage decode_bytes(const std::string& file, bool skips_pixels) {
  io::InputStream input = io::InputStream::from_memory(file);
  return io::decode_picture(input, {.max_pixels = 20'000,
                                    .keep_jpeg = skips_pixels,
                                    .skip_jpeg_color = skips_pixels,
                                    .skip_jpeg_planes = skips_pixels});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string file(data, data + size);
  if (identify_format(file) != ImageFormat::jpeg) return 0;
  io::DecodedImage image;
  try {
    image = decode_bytes(file, true);
  } catch (const Error&) {
    return 0;
  }
  if (!image.jpeg || !image.jpeg->has_blocks()) return 0;

  // From here on, an exception is a finding.
  const Image original = decode_bytes(file, false).gray;
  const std::vector<postprocess::Detection> boxes = {{{2, 2, 10, 4}}};
  const std::string copy =
      render::blur_jpeg(*image.jpeg, render::compute_blur_regions(boxes, 20), render::BlurStyle::solid, {});
  if (decode_bytes(copy, false).gray.size() != original.size()) std::abort();
  return 0;
}
