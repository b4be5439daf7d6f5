#pragma once

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/geometry/boxes.hpp"

namespace detect::render {

/// Adds a percentage of the box's width or height, rounded down, on each side. The box may come from a
/// hand-edited file, so the result's edges may overflow an `int`. Throws `bad_argument` if `pad_percent` is
/// negative.
inline BoxF pad_box(const Rect& box, double pad_percent) {
  check_argument(pad_percent >= 0, "the padding must be 0% or more");
  const auto pad = [&](int length) { return std::floor(length * std::min(pad_percent, 1e12) / 100); };
  return {box.x - pad(box.width), box.y - pad(box.height), box.width + 2 * pad(box.width),
          box.height + 2 * pad(box.height)};
}

/// For a box with whole edges. The result's size is empty if none of the box lies in the image.
inline Rect clip_to_image(const BoxF& box, Size image_size) {
  const auto clip = [](double edge, int length) {
    return static_cast<int>(std::clamp<double>(edge, 0, length));
  };
  const int left = clip(box.x, image_size.width);
  const int top = clip(box.y, image_size.height);
  return {left, top, clip(box.right(), image_size.width) - left, clip(box.bottom(), image_size.height) - top};
}

}  // namespace detect::render
