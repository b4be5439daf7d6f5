#pragma once

#include "core/train/dataset/patch_set.hpp"
#include "core/train/dataset/window_geometry.hpp"
#include "core/train/warp.hpp"

namespace detect::train {

/// One object with as much context as its image had.
struct ObjectCrop {
  Image pixels;
  BoxF box;
};

/// Whether `box` covers nearly the whole image.
inline bool is_tight_crop(const BoxF& box, Size image) {
  return box.area() > 0.7 * static_cast<double>(image.area());
}

/// Copies `box` and `margin` pixels around it.
ObjectCrop crop_with_margin(ImageView image, const BoxF& box, double margin);

inline ObjectCrop downsample(const ObjectCrop& crop) {
  return {downsample(crop.pixels.view()), downsample(crop.box, crop.pixels.size())};
}

/// Crops `box` from the octave of `image` at which a search would detect it.
ObjectCrop crop_object(ImageView image, const BoxF& box, const Options& options);

/// Fills `patch` with a randomly augmented detection window on the object.
void generate_positive_patch(const ObjectCrop& crop, const WindowGeometry& geometry, const Options& options,
                             Random& random, View<uint8_t> patch);

}  // namespace detect::train
