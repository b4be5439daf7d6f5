// Without `kpt_shape`, a YOLO line with a box and keypoints has the syntax of a polygon. These tell the two
// apart by their geometry. `numbers` are those after the class.
#pragma once

#include <span>

#include "core/geometry/boxes.hpp"

namespace detect::io {

enum class PoseLikelihood { unlikely, probable, certain };

/// The box that the first four numbers give, as a center and a size.
BoxF to_centered_box(std::span<const double> numbers);

/// Whether that box has an area, and extends no more than `tolerance` beyond the image.
bool starts_with_box(std::span<const double> numbers, double tolerance = 0.01);

/// Whether the first eight numbers are the corners of a rotated rectangle.
bool starts_with_corners(std::span<const double> numbers);

/// Some true polygons are `probable` too, so that counts only for a majority of lines.
PoseLikelihood estimate_pose_likelihood(std::span<const double> numbers);

}  // namespace detect::io
