#include "core/io/image/reader.hpp"

#include <algorithm>

#include "core/image/chroma.hpp"
#include "core/image/gray.hpp"
#include "core/image/orientation.hpp"

namespace detect::io::codec {
namespace {

/// Keeps the bytes of a row, at any depth, within an `int`.
constexpr int64_t max_side = (1 << 24) - 1;

}  // namespace

void turn_upright(DecodedImage& picture) {
  if (picture.orientation == 1) return;
  for (Image* image : {&picture.gray, &picture.cb, &picture.cr, &picture.color}) {
    if (!image->size().empty()) *image = upright(image->view(), picture.orientation);
  }
  if (!picture.deep.size().empty()) picture.deep = upright(picture.deep.view(), picture.orientation);
}

Size checked_size(ImageFormat format, int64_t width, int64_t height, const DecodeOptions& options) {
  if (width <= 0 || height <= 0) {
    fail(ErrorCode::corrupt, "the {} header gives a size of {}x{}", name_of(format), width, height);
  }
  if (width > options.max_pixels / height) {
    fail(ErrorCode::too_large,
         "the picture has {}x{} pixels, more than the limit of {}; raise --max-pixels to read it", width,
         height, options.max_pixels);
  }
  if (std::max(width, height) > max_side) {
    fail(ErrorCode::too_large, "the picture has {}x{} pixels; a side can have {}", width, height, max_side);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void fail_too_short(ImageFormat format, Size size) {
  fail(ErrorCode::corrupt, "the {} data is too short for {}x{} pixels", name_of(format), size.width,
       size.height);
}

void check_holds_pixels(ImageFormat format, Size size, InputStream& input, size_t bytes,
                        const DecodeOptions& options) {
  if (!options.partial && !input.holds(bytes)) fail_too_short(format, size);
}

std::string accept_loss(const std::string& loss, bool has_pixels, const DecodeOptions& options) {
  if (!options.partial || !has_pixels) fail(ErrorCode::corrupt, "{}", loss);
  return loss + "; only what is there was read";
}

void check_frame_fills_canvas(ImageFormat format, Size frame, Size canvas) {
  if (canvas.area() - frame.area() > max_blank_pixels) fail_too_short(format, canvas);
}

void reserve_memory(const DecodeOptions& options, Size size, int channels, size_t scratch, int orientation) {
  if (!options.reserve) return;
  const size_t chroma = needs_chroma(options, channels) ? 2 * get_chroma_size(size).area() : 0;
  const size_t picture = size.area() * (1 + (options.keep_color ? kept_channels(channels) : 0)) + chroma;
  // The decoder's memory is free again by the time the picture is turned.
  options.reserve(picture + std::max(scratch, orientation == 1 ? 0 : picture));
}

DecodeOptions already_reserved(DecodeOptions options) {
  options.reserve = nullptr;
  return options;
}

}  // namespace detect::io::codec
