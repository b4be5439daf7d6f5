// The augmentations that move no box.
#pragma once

#include "core/train/dense/affine.hpp"
#include "core/train/dense/dataset.hpp"
#include "core/train/random.hpp"

namespace detect::train::dense {

inline float draw_uniform(Random& random, double low, double high) {
  return static_cast<float>(random.uniform(low, high));
}

inline CenterBox to_center_box(const BoxF& box) {
  return {static_cast<float>(box.x + box.width / 2), static_cast<float>(box.y + box.height / 2),
          static_cast<float>(box.width), static_cast<float>(box.height)};
}

/// Sets the crop's brightness, color, blur and noise. Some crops become gray.
void draw_illumination(int crop_size, Random& random, Crop& crop);

/// An ellipse over a random part of `object`.
Occluder draw_ellipse(const AnnotatedObject& object, const Affine& crop_to_image, Random& random);

/// A cloth or surgical mask over the lower half of `face`.
Occluder draw_face_mask(const AnnotatedObject& face, const Affine& crop_to_image, Random& random);

}  // namespace detect::train::dense
