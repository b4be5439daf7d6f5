#pragma once

#include <cstdint>
#include <optional>

#include "core/geometry/boxes.hpp"
#include "core/image/image.hpp"

namespace detect::search {

/// Rotates an image clockwise onto a canvas, so that what leans counter-clockwise is upright. It is all
/// integer arithmetic, so every device computes the same pixels.
struct RotationTransform {
  static constexpr int kFractionBits = 16;
  /// The canvas outside the image is flat, so Haar cascades spend no time there. As chroma it is neutral.
  static constexpr uint8_t kPadding = 128;

  /// The canvas holds the whole image and a `margin` around it, in which its edge pixels repeat.
  RotationTransform(Size image, double degrees, int margin);

  Size image;
  Size canvas;
  int margin;
  // Canvas pixel (x, y) shows the image at (x0 + x * cos + y * sin, y0 - x * sin + y * cos), in fixed point.
  int64_t x0;
  int64_t y0;
  int64_t cos;
  int64_t sin;

  /// The same rotation for the chroma planes, whose image and canvas are half as large.
  RotationTransform to_chroma() const;

  /// The point of the image that a point of the canvas shows.
  PointF to_image(PointF point) const;

  /// The axis-aligned box in the image that has the size and center of `box` on the canvas. Nothing if more
  /// than the border of `box` lies outside the image.
  std::optional<Rect> to_image(const Rect& box) const;

  /// The bounds in the image of the ellipse within `box` on the canvas.
  BoxF bound_ellipse(const BoxF& box) const;
};

/// Fills rows `top` to `bottom` of the canvas.
void rotate_rows(ImageView image, RotationTransform rotation, View<uint8_t> canvas, int top, int bottom);

}  // namespace detect::search
