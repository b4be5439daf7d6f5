#pragma once

#include <algorithm>

#include "core/image/image.hpp"

namespace detect::io {

/// The whole canvas of an animation at one time.
struct AnimationFrame {
  Image color;         ///< Gray, RGB or RGBA.
  Image16 deep;        ///< Optional, for APNG: `color` with 16 bits.
  Image source_color;  ///< Optional, for GIF: `color` before rendering. The palette favors unchanged pixels.
  int milliseconds = 0;
};

/// The bounding box of the pixels that differ. It is the top-left pixel if none does, since a frame cannot be
/// empty, and the whole of `current` if `previous` is empty.
template <class Sample>
Rect find_changed_region(const Raster<Sample>& previous, const Raster<Sample>& current) {
  if (previous.size().empty()) return whole(current.size());
  const int channels = current.channels();
  const int length = current.width() * channels;
  int begin = length, end = 0, top = current.height(), bottom = 0;
  for (int y = 0; y < current.height(); ++y) {
    const Sample* const old_row = previous.row(y);
    const Sample* const row = current.row(y);
    const auto first = static_cast<int>(std::mismatch(row, row + length, old_row).first - row);
    if (first == length) continue;
    int last = length;
    while (last > end && row[last - 1] == old_row[last - 1]) --last;
    begin = std::min(begin, first);
    end = last;
    top = std::min(top, y);
    bottom = y + 1;
  }
  if (bottom == 0) return {0, 0, 1, 1};
  return {begin / channels, top, divide_up(end, channels) - begin / channels, bottom - top};
}

}  // namespace detect::io
