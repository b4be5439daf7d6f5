#pragma once

#include <algorithm>
#include <span>

#include "core/geometry/boxes.hpp"

namespace detect::io {

/// Around points that are given as x, y, x, y and so on.
BoxF bounds_around(std::span<const double> points);

/// Around a box that is turned about its centre, as CVAT allows.
BoxF bounds_of_tilted(const BoxF& box, double degrees);

/// Puts on a pixel's edge those edges that miss one only by the rounding of a label file.
BoxF snapped(const BoxF& box);

/// The pixels of an image that `box`, once snapped, touches.
Rect pixels_under(const BoxF& box, Size image);

/// A box among stored pixels, as it lies once their Exif orientation, from 1 to 8, has been applied.
BoxF upright(const BoxF& box, Size stored, int orientation);

}  // namespace detect::io
