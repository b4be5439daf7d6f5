// libFuzzer target: any bytes give the PNM reader either a consistent picture or an `Error`.
#include <cstdlib>
#include <set>

#include "core/base/error.hpp"
#include "core/image/gray.hpp"
#include "core/io/image/decode.hpp"

namespace {

/// A picture of nearly one gray is seen on white or black; see core/io/image/stencil.hpp.
bool is_drawn_by_alpha(const detect::Image& color, const detect::Image& gray) {
  if (color.channels() != 4) return false;
  std::set<uint8_t> visible;
  for (int y = 0; y < color.height(); ++y) {
    for (int x = 0; x < color.width(); ++x) {
      if (color.row(y)[4 * x + 3] > 0) visible.insert(gray.row(y)[x]);
    }
  }
  return visible.empty() || *visible.rbegin() - *visible.begin() <= 4;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace detect;
  const std::string file(data, data + size);
  if (identify_format(file) != ImageFormat::pnm) return 0;
  try {
    io::InputStream input = io::InputStream::from_memory(file);
    const io::DecodedImage picture = io::decode_picture(input, {.keep_color = true});
    if (picture.gray.size().empty()) std::abort();
    const Image gray = to_gray(picture.color.view());
    if (picture.gray != gray && !is_drawn_by_alpha(picture.color, gray)) std::abort();
  } catch (const Error&) {
    // Refusing is a right answer.
  }
  return 0;
}
