// Boxes whose edges may lie between pixels.
#pragma once

#include <algorithm>

#include "core/geometry/geometry.hpp"

namespace detect::inline geometry {

/// A box in pixels, by its top-left corner. It may reach outside the image.
struct BoxF {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  double area() const { return width * height; }
  bool empty() const { return !(width > 0 && height > 0); }  // NOLINT(*-simplify-boolean-expr): NaN.
  bool operator==(const BoxF&) const = default;
};

/// A box by its center and size, in 16ths of a pixel. Devices compute with it exactly.
struct FixedBox {
  static constexpr int kUnit = 16;

  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static FixedBox from_rect(const Rect& box) {
    return {(2 * box.x + box.width) * (kUnit / 2), (2 * box.y + box.height) * (kUnit / 2), box.width * kUnit,
            box.height * kUnit};
  }

  /// Rounds each edge to the nearest pixel boundary. The result has at least one pixel.
  Rect to_rect() const {
    const auto round_edge = [](int doubled) { return (doubled + kUnit) >> 5; };
    const int left = round_edge(2 * x - width);
    const int top = round_edge(2 * y - height);
    return {left, top, std::max(1, round_edge(2 * x + width) - left),
            std::max(1, round_edge(2 * y + height) - top)};
  }

  auto operator<=>(const FixedBox&) const = default;
};

/// In pixels; the top-left corner of the image is (0, 0).
struct PointF {
  double x = 0;
  double y = 0;

  auto operator<=>(const PointF&) const = default;
};

inline BoxF to_box(const Rect& box) {
  return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height};
}

inline BoxF to_box(const FixedBox& box) {
  constexpr double kUnit = FixedBox::kUnit;
  return {(box.x - box.width / 2.0) / kUnit, (box.y - box.height / 2.0) / kUnit, box.width / kUnit,
          box.height / kUnit};
}

inline double compute_intersection_area(const BoxF& a, const BoxF& b) {
  return std::max(0.0, std::min(a.right(), b.right()) - std::max(a.x, b.x)) *
         std::max(0.0, std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y));
}

/// Intersection over union. At least one of the boxes must have an area.
inline double compute_iou(const BoxF& a, const BoxF& b) {
  const double intersection = compute_intersection_area(a, b);
  return intersection / (a.area() + b.area() - intersection);
}

/// The fraction of the smaller box that lies within the larger.
inline double compute_containment(const BoxF& a, const BoxF& b) {
  return compute_intersection_area(a, b) / std::min(a.area(), b.area());
}

/// The larger area over the smaller.
inline double compute_area_ratio(const BoxF& a, const BoxF& b) {
  return std::max(a.area(), b.area()) / std::min(a.area(), b.area());
}

}  // namespace detect::inline geometry
