#pragma once

#include <algorithm>

#include "core/image/image.hpp"

namespace detect::operators {

/// What an operator reads outside its input.
struct Border {
  enum Mode {
    replicate,
    constant,
    undefined,  ///< Only outputs that read nothing outside are promised. The others are as with `replicate`.
  };
  Mode mode = replicate;
  float value = 0;  ///< For `constant`.
};

/// A channel of the pixel at (x, y), which may lie outside the image.
template <class Sample>
Sample pixel_at(View<const Sample> image, int x, int y, Border border, int channel = 0) {
  const int inside_x = std::clamp(x, 0, image.size.width - 1);
  const int inside_y = std::clamp(y, 0, image.size.height - 1);
  if (border.mode == Border::constant && (inside_x != x || inside_y != y))
    return static_cast<Sample>(border.value);
  return image.row(inside_y)[inside_x * image.channels + channel];
}

/// Fills `line` with whole pixels of row `y` from column `x` on; any of them may lie outside the image.
inline void read_line(ImageView image, int x, int y, Border border, std::span<float> line) {
  const int channels = image.channels;
  const int length = static_cast<int>(line.size()) / channels;
  const bool row_inside = y >= 0 && y < image.size.height;
  const int begin = row_inside ? std::clamp(-x, 0, length) : length;
  const int end = std::clamp(image.size.width - x, begin, length);
  const auto read_outside = [&](int from, int to) {
    for (int i = from * channels; i < to * channels; ++i)
      line[i] = pixel_at(image, x + i / channels, y, border, i % channels);
  };
  read_outside(0, begin);
  if (begin < end)
    std::copy_n(image.row(y) + (x + begin) * channels, (end - begin) * channels, &line[begin * channels]);
  read_outside(end, length);
}

/// `rect` less a margin on each side; all zero if nothing is left.
inline Rect inset(const Rect& rect, int left, int top, int right, int bottom) {
  const Rect rest = {rect.x + left, rect.y + top, rect.width - left - right, rect.height - top - bottom};
  return rest.size().empty() ? Rect{} : rest;
}

}  // namespace detect::operators
