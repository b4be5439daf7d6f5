#include "engine/wrapped_image.hpp"

#include <algorithm>

namespace detect::engine {
namespace {

Image wrap_plane(ImageView plane, int margin, const Allocate& allocate) {
  const auto [width, height] = plane.size;
  Image wrapped({width + 2 * margin, height}, 1, allocate);
  for (int y = 0; y < height; ++y) {
    uint8_t* output = std::copy_n(plane.row(y) + width - margin, margin, wrapped.row(y));
    output = std::copy_n(plane.row(y), width, output);
    std::copy_n(plane.row(y), margin, output);
  }
  return wrapped;
}

}  // namespace

// The margin is even, so that chroma stays aligned with luma.
WrappedImage::WrappedImage(const InputImage& source, const Allocate& allocate)
    : margin_(source.size().width / 16 * 2), luma_(wrap_plane(source.luma, margin_, allocate)) {
  if (!source.has_chroma()) return;
  cb_ = wrap_plane(source.cb, margin_ / 2, allocate);
  cr_ = wrap_plane(source.cr, margin_ / 2, allocate);
}

}  // namespace detect::engine
