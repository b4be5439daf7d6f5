// The box arithmetic of the motion model.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/geometry/boxes.hpp"

namespace detect::tracking {

inline PointF get_center(const BoxF& box) {
  return {box.x + box.width / 2, box.y + box.height / 2};
}

/// The mean of the width and the height, and at least 1. Distances and margins are multiples of it.
inline double get_box_size(const BoxF& box) {
  return std::max(1.0, (box.width + box.height) / 2);
}

inline double compute_center_distance(const BoxF& a, const BoxF& b) {
  return std::hypot(get_center(a).x - get_center(b).x, get_center(a).y - get_center(b).y);
}

/// `a + factor * b`, with each box as a vector of four components.
inline BoxF add_scaled(const BoxF& a, const BoxF& b, double factor) {
  return {a.x + factor * b.x, a.y + factor * b.y, a.width + factor * b.width, a.height + factor * b.height};
}

inline BoxF scale_box(const BoxF& box, double factor) {
  return add_scaled({}, box, factor);
}

inline BoxF translate_box(const BoxF& box, PointF velocity, double seconds) {
  return {box.x + velocity.x * seconds, box.y + velocity.y * seconds, box.width, box.height};
}

/// Adds a fraction of the width, and one of the height, on each side.
inline BoxF pad_box(const BoxF& box, PointF fraction) {
  return {box.x - fraction.x * box.width, box.y - fraction.y * box.height, (1 + 2 * fraction.x) * box.width,
          (1 + 2 * fraction.y) * box.height};
}

inline BoxF pad_box(const BoxF& box, double fraction) {
  return pad_box(box, {fraction, fraction});
}

inline PointF compute_maximum(PointF a, PointF b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

inline BoxF compute_bounding_box(const BoxF& a, const BoxF& b) {
  const double x = std::min(a.x, b.x);
  const double y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

}  // namespace detect::tracking
