#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace detect::inline geometry {

struct Size {
  int width = 0;
  int height = 0;

  int64_t area() const { return int64_t{width} * height; }
  bool empty() const { return width <= 0 || height <= 0; }
  auto operator<=>(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Size size() const { return {width, height}; }
  auto operator<=>(const Rect&) const = default;
};

inline Rect whole(Size size) {
  return {0, 0, size.width, size.height};
}

/// What two rectangles share; its size is empty if that is nothing.
inline Rect intersect(const Rect& a, const Rect& b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(0, std::min(a.right(), b.right()) - x),
          std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

template <class T>
constexpr T divide_up(T value, T divisor) {
  return (value + divisor - 1) / divisor;
}

template <class T>
constexpr T round_up(T value, T multiple) {
  return divide_up(value, multiple) * multiple;
}

}  // namespace detect::inline geometry
