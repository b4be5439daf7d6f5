// Synthetic training images: augmented real images, and objects composited onto backgrounds.
#pragma once

#include <vector>

#include "core/image/input_image.hpp"
#include "core/train/dataset/object_crop.hpp"

namespace detect::train {

/// A gray image with its annotations. Everything outside the boxes is background.
struct AnnotatedImage {
  Image gray;
  std::vector<BoxF> objects;
  std::vector<BoxF> ignored;

  bool is_background() const { return objects.empty() && ignored.empty(); }
};

/// An image of the object alone, with an alpha channel.
struct ObjectTemplate {
  Image gray;
  Image opacity;
  // At half the size. Empty for a gray image.
  Image cb;
  Image cr;

  bool has_transparency() const;
};

ObjectTemplate downsample(const ObjectTemplate& object_template);

/// Trims the transparent border, and downsamples the image to fewer than `max_area` pixels. `color` is gray,
/// RGB or RGBA. Throws `bad_argument` if the image is fully transparent.
ObjectTemplate make_object_template(const InputImage& planes, ImageView color, int64_t max_area);

inline uint8_t alpha_blend(int background, int foreground, int opacity) {
  return (background * (255 - opacity) + foreground * opacity + 127) / 255;
}

/// Renders the template with a random geometry and contrast onto a random region of `background`.
ObjectCrop render_template(const ObjectTemplate& object_template, ImageView background,
                           const Options& options, Random& random);

/// Composites `crop` onto `background`, which is tiled if it is too small for the object and its context.
AnnotatedImage paste_object(const ObjectCrop& crop, ImageView background, Random& random);

/// Applies a random scale, rotation and intensity change, and a horizontal flip if `allow_mirror` is set.
AnnotatedImage augment_image(const AnnotatedImage& image, bool allow_mirror, Random& random);

/// A random region or octave of the image, of at most `pixels`. Every window has the same probability.
AnnotatedImage sample_region(const AnnotatedImage& image, int64_t pixels, Random& random);

}  // namespace detect::train
