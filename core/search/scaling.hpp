#pragma once

#include <cmath>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::search {

/// Rounds to the nearest integer, ties to even, as OpenCV does wherever it scales.
template <class Real>
int nearest(Real value) {
  return static_cast<int>(std::lrint(value));
}

/// A cascade enlarged by one factor. The roundings are tables, so that no back end repeats them.
struct Scaling {
  std::vector<int> lengths;  ///< What each coordinate or side of the cascade's rectangles becomes.
  std::vector<int> origins;  ///< The pixel at which each column, or each row, of the grid starts.
  Rect inner;                ///< Where a window's contrast is measured.

  Rect operator()(const Rect& r) const {
    return {lengths[r.x], lengths[r.y], lengths[r.width], lengths[r.height]};
  }
  double inverse_area() const { return 1 / static_cast<double>(inner.size().area()); }
};

}  // namespace detect::search
