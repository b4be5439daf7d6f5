#include "core/io/image/canvas.hpp"

#include <algorithm>

namespace detect::io::codec {
namespace {

template <class Sample>
void blend_pixel(const Sample* top, Sample* below) {
  constexpr uint64_t full = full_scale<Sample>;
  if (top[3] == 0) return;
  if (top[3] == full) {
    std::copy_n(top, 4, below);
    return;
  }
  const uint64_t top_share = top[3] * full;
  const uint64_t below_share = below[3] * (full - top[3]);
  const uint64_t sum = top_share + below_share;
  for (int i = 0; i < 3; ++i) below[i] = (top[i] * top_share + below[i] * below_share + sum / 2) / sum;
  below[3] = (sum + full / 2) / full;
}

}  // namespace

template <class Sample>
void Canvas<Sample>::begin_frame(const Placement& placement) {
  const bool is_first = pixels_.size().empty();
  if (is_first) {
    pixels_ = Raster<Sample>(size_, 4);
    std::ranges::fill(pixels_.samples(), 0);
  }
  dispose();
  frame_ = placement;
  frame_.place = intersect(placement.place, whole(size_));
  if (frame_.place.size().empty()) frame_.place = {};
  if (is_first)
    frame_.blends = false;  // It looks the same, and has the colours that it would have as a still.
  if (frame_.disposal == Disposal::restore) covered_ = Raster<Sample>::copy_of(view().crop(frame_.place));
}

template <class Sample>
void Canvas<Sample>::draw_row(int y, const Sample* row) {
  if (y >= frame_.place.height) return;
  Sample* out = view().crop(frame_.place).row(y);
  if (frame_.blends) {
    for (int x = 0; x < frame_.place.width; ++x) blend_pixel(row + 4 * x, out + 4 * x);
  } else {
    std::copy_n(row, 4 * frame_.place.width, out);
  }
}

template <class Sample>
void Canvas<Sample>::dispose() {
  const View<Sample> part = view().crop(frame_.place);
  for (int y = 0; y < part.size.height; ++y) {
    if (frame_.disposal == Disposal::clear) std::fill_n(part.row(y), 4 * part.size.width, 0);
    if (frame_.disposal == Disposal::restore) std::copy_n(covered_.row(y), 4 * part.size.width, part.row(y));
  }
  covered_ = {};
}

template class Canvas<uint8_t>;
template class Canvas<uint16_t>;

}  // namespace detect::io::codec
