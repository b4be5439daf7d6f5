#include "api/input_planes.hpp"

#include "core/image/chroma.hpp"
#include "core/image/gray.hpp"

namespace detect {
namespace {

/// Whether a `View` can describe them.
bool is_viewable(const StridedPixels& pixels) {
  return pixels.pixel_step == pixels.channels && pixels.row_step >= pixels.pixel_step * pixels.size.width &&
         (pixels.channels == 1 || (pixels.channel_step == 1 && !pixels.is_bgr));
}

/// Writes row `y` as gray or RGB bytes without gaps.
template <int channels>
void pack_row(StridedPixels pixels, int y, uint8_t* out) {
  const ptrdiff_t to_next_color = pixels.is_bgr ? -pixels.channel_step : pixels.channel_step;
  const ptrdiff_t to_red = pixels.is_bgr ? (channels - 1) * pixels.channel_step : 0;
  const uint8_t* row = pixels.data + y * pixels.row_step + to_red;
  for (int x = 0; x < pixels.size.width; ++x) {
    for (int c = 0; c < channels; ++c) *out++ = row[x * pixels.pixel_step + c * to_next_color];
  }
}

/// The rows from `top` as gray or RGB. They are packed into `buffer` unless a `View` can describe them.
ImageView get_rows(const StridedPixels& pixels, int top, int row_count, Image& buffer) {
  const Size size = {pixels.size.width, row_count};
  if (is_viewable(pixels))
    return {pixels.data + top * pixels.row_step, size, pixels.row_step, pixels.channels};
  const auto pack = pixels.channels == 1 ? pack_row<1> : pack_row<3>;
  for (int y = 0; y < row_count; ++y) pack(pixels, top + y, buffer.row(y));
  return buffer.view().crop(whole(size));
}

}  // namespace

InputPlanes::InputPlanes(const StridedPixels& pixels, InputSpec spec) {
  if (is_viewable(pixels) && pixels.channels == 1) {
    view_.luma = {pixels.data, pixels.size, pixels.row_step};
    return;
  }
  const bool has_chroma = spec == InputSpec::luma_chroma && pixels.channels > 1;
  luma_ = Image(pixels.size);
  if (has_chroma) {
    cb_ = Image(get_chroma_size(pixels.size));
    cr_ = Image(get_chroma_size(pixels.size));
  }
  // Two rows at a time, so that each pixel is read from memory once, and no full-size color copy is needed.
  const auto [width, height] = pixels.size;
  Image buffer({width, 2}, std::min(pixels.channels, 3));
  for (int y = 0; y < height; y += 2) {
    const ImageView rows = get_rows(pixels, y, std::min(2, height - y), buffer);
    to_gray(rows, luma_.view().crop({0, y, width, rows.size.height}));
    const Rect chroma_row = {0, y / 2, cb_.width(), 1};
    if (has_chroma) convert_to_chroma(rows, cb_.view().crop(chroma_row), cr_.view().crop(chroma_row));
  }
  view_ = {luma_.view(), cb_.view(), cr_.view()};
}

}  // namespace detect
