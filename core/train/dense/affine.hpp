#pragma once

#include "core/train/dense/shared/types.h"

namespace detect::train::dense {

struct Position {
  float x = 0;
  float y = 0;
};

inline Position transform(const Affine& map, Position point) {
  return {map.xx * point.x + map.xy * point.y + map.x0, map.yx * point.x + map.yy * point.y + map.y0};
}

/// `first`, and then `second`.
inline Affine compose(const Affine& first, const Affine& second) {
  const Position origin = transform(second, {first.x0, first.y0});
  return {second.xx * first.xx + second.xy * first.yx, second.xx * first.xy + second.xy * first.yy, origin.x,
          second.yx * first.xx + second.yy * first.yx, second.yx * first.xy + second.yy * first.yy, origin.y};
}

inline float compute_determinant(const Affine& map) {
  return map.xx * map.yy - map.xy * map.yx;
}

inline Affine invert(const Affine& map) {
  const float factor = 1 / compute_determinant(map);
  return compose({1, 0, -map.x0, 0, 1, -map.y0},
                 {factor * map.yy, -factor * map.xy, 0, -factor * map.yx, factor * map.xx, 0});
}

/// The box around the transformed ellipse that `box` contains.
inline CenterBox transform_box(const Affine& map, CenterBox box) {
  const Position center = transform(map, {box.x, box.y});
  const auto compute_length = [](float a, float b) { return std::sqrt(a * a + b * b); };
  return {center.x, center.y, compute_length(map.xx * box.width, map.xy * box.height),
          compute_length(map.yx * box.width, map.yy * box.height)};
}

}  // namespace detect::train::dense
