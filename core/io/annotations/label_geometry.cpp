#include "core/io/annotations/label_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace detect::io {
namespace {

/// YOLO's six decimals put an edge up to 0.015 off, in an image 20,000 pixels wide.
double snapped_edge(double edge) {
  return std::abs(edge - std::round(edge)) < 0.02 ? std::round(edge) : edge;
}

}  // namespace

BoxF bounds_around(std::span<const double> points) {
  if (points.size() < 2) return {};
  double left = points[0], right = left, top = points[1], bottom = top;
  for (size_t i = 2; i + 1 < points.size(); i += 2) {
    left = std::min(left, points[i]);
    right = std::max(right, points[i]);
    top = std::min(top, points[i + 1]);
    bottom = std::max(bottom, points[i + 1]);
  }
  return {left, top, right - left, bottom - top};
}

BoxF bounds_of_tilted(const BoxF& box, double degrees) {
  if (degrees == 0 || box.empty()) return box;
  const double cosine = std::abs(std::cos(degrees * std::numbers::pi / 180));
  const double sine = std::abs(std::sin(degrees * std::numbers::pi / 180));
  const double width = box.width * cosine + box.height * sine;
  const double height = box.width * sine + box.height * cosine;
  return {box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height};
}

BoxF snapped(const BoxF& box) {
  const double x = snapped_edge(box.x);
  const double y = snapped_edge(box.y);
  return {x, y, snapped_edge(box.right()) - x, snapped_edge(box.bottom()) - y};
}

Rect pixels_under(const BoxF& box, Size image) {
  const auto within = [](double edge, int side) {
    return static_cast<int>(std::clamp(edge, 0.0, 1.0 * side));
  };
  const int x = within(std::floor(snapped_edge(box.x)), image.width);
  const int y = within(std::floor(snapped_edge(box.y)), image.height);
  return {x, y, std::max(0, within(std::ceil(snapped_edge(box.right())), image.width) - x),
          std::max(0, within(std::ceil(snapped_edge(box.bottom())), image.height) - y)};
}

BoxF upright(const BoxF& box, Size stored, int orientation) {
  BoxF turned = box;
  if (orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8)
    turned.x = stored.width - box.right();
  if (orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7)
    turned.y = stored.height - box.bottom();
  if (orientation >= 5) {
    std::swap(turned.x, turned.y);
    std::swap(turned.width, turned.height);
  }
  return turned;
}

}  // namespace detect::io
