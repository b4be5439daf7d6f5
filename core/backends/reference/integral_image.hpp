#pragma once

#include <vector>

#include "core/cascade/cascade.hpp"
#include "core/image/image.hpp"

namespace detect::reference {

/// Any rectangle's sum follows from four entries. They wrap around, which cancels in that sum.
template <class Sum>
class IntegralImage {
 public:
  IntegralImage() = default;
  explicit IntegralImage(Size size) : stride_(size.width), entries_(size.area()) {}

  Sum& at(int x, int y) { return entries_[y * stride_ + x]; }
  Sum at(int x, int y) const { return entries_[y * stride_ + x]; }
  const Sum* data() const { return entries_.data(); }
  ptrdiff_t get_offset(cascade::Corner corner) const { return corner.y * stride_ + corner.x; }

  /// The sum over `rect` of a window at `origin`.
  Sum sum(cascade::Corner origin, const Rect& rect, bool tilted = false) const {
    const auto [a, b, c, d] =
        cascade::get_corners({origin.x + rect.x, origin.y + rect.y, rect.width, rect.height}, tilted);
    return at(a.x, a.y) - at(b.x, b.y) - at(c.x, c.y) + at(d.x, d.y);
  }

 private:
  ptrdiff_t stride_ = 0;
  std::vector<Sum> entries_;
};

/// Entry (x, y) sums the pixels, or their squares, left of x and above y.
template <class Sum>
IntegralImage<Sum> compute_upright_integral(ImageView image, bool squared = false) {
  IntegralImage<Sum> integral({image.size.width + 1, image.size.height + 1});
  for (int y = 0; y < image.size.height; ++y) {
    Sum row = 0;
    for (int x = 0; x < image.size.width; ++x) {
      const Sum pixel = image.row(y)[x];
      row += squared ? pixel * pixel : pixel;
      integral.at(x + 1, y + 1) = integral.at(x + 1, y) + row;
    }
  }
  return integral;
}

/// Entry (x, y) sums the triangle that widens upwards from pixel (x - 1, y - 1).
template <class Sum = uint32_t>
IntegralImage<Sum> compute_tilted_integral(ImageView image);

}  // namespace detect::reference
