// Geometric and photometric augmentation of gray images.
#pragma once

#include "core/image/image.hpp"
#include "core/io/annotations/label_geometry.hpp"
#include "core/train/random.hpp"

namespace detect::train {

/// A position in an image. Pixel (0, 0) extends from (0, 0) to (1, 1).
struct Point {
  double x = 0;
  double y = 0;
};

inline Point get_center(const BoxF& box) {
  return {box.x + box.width / 2, box.y + box.height / 2};
}

inline Point get_center(Size size) {
  return get_center(to_box(whole(size)));
}

inline BoxF make_centered_box(Point center, double width, double height) {
  return {center.x - width / 2, center.y - height / 2, width, height};
}

/// The mapping from the target image to the source image.
struct AffineTransform {
  Point source;  ///< The point of the source that `target` maps to.
  Point target;
  double scale_x = 1;  ///< Source pixels per target pixel. Negative for a horizontal flip.
  double scale_y = 1;
  double degrees = 0;
  double shear = 0;
  double pixel_aspect_ratio = 1;  ///< Height over width of a target pixel.

  Point to_source(Point target_point) const;
  /// The box in the target with the same center and area. Accurate for small rotations and shears.
  BoxF to_target(const BoxF& source_box) const;
};

/// How pixels outside the source are extrapolated.
enum class BorderMode { reflect, zero, replicate };

/// Uses bilinear interpolation, as the pyramid levels of a search do.
void warp_affine(ImageView source, const AffineTransform& transform, BorderMode border_mode,
                 View<uint8_t> target);

/// Applies a random tone curve, illumination gradient and noise.
void augment_intensity(View<uint8_t> image, Random& random);

/// The next octave of the Gaussian pyramid.
Image downsample(ImageView source);
/// Maps `box` from an image of `size` to its next octave.
BoxF downsample(const BoxF& box, Size size);

}  // namespace detect::train
