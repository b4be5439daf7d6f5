#include "core/train/dense/appearance.hpp"

namespace detect::train::dense {
namespace {

/// The shape fills `box` of the image, turned by `angle` in radians.
Occluder place_occluder(CenterBox box, float angle, const Affine& crop_to_image) {
  const float cos = std::cos(angle) / 2, sin = std::sin(angle) / 2;
  const Affine shape_to_image = {cos * box.width, -sin * box.height, box.x,
                                 sin * box.width, cos * box.height,  box.y};
  return {.from_crop = compose(crop_to_image, invert(shape_to_image))};
}

void draw_color(double min_luma, double max_luma, double chroma_radius, Random& random, Occluder& occluder) {
  occluder.luma = draw_uniform(random, min_luma, max_luma);
  occluder.cb = draw_uniform(random, 128 - chroma_radius, 128 + chroma_radius);
  occluder.cr = draw_uniform(random, 128 - chroma_radius, 128 + chroma_radius);
}

}  // namespace

void draw_illumination(int crop_size, Random& random, Crop& crop) {
  const float gain =
      random.bernoulli(0.08) ? draw_uniform(random, 0.08, 0.5) : draw_uniform(random, 0.65, 1.3);
  const float gradient = draw_uniform(random, -0.4, 0.4);
  crop.gain = gain * (1 - gradient / 2);
  crop.gain_per_column = gain * gradient / static_cast<float>(crop_size);
  crop.tone_curve = draw_uniform(random, -0.5, 0.5);
  if (random.bernoulli(0.85)) {
    crop.chroma_gain = gain * draw_uniform(random, 0.5, 1.4);
    const double cast_radius = gain * (random.bernoulli(0.1) ? 12 : 3);
    crop.cb_offset = draw_uniform(random, -cast_radius, cast_radius);
    crop.cr_offset = draw_uniform(random, -cast_radius, cast_radius);
  }
  if (random.bernoulli(0.3)) crop.noise_amplitude = draw_uniform(random, 0, 5);
  if (random.bernoulli(0.05)) {
    crop.blur_x = draw_uniform(random, -2, 2);
    crop.blur_y = draw_uniform(random, -1.5, 1.5);
  }
}

Occluder draw_ellipse(const AnnotatedObject& object, const Affine& crop_to_image, Random& random) {
  const CenterBox box = to_center_box(object.box);
  const CenterBox shape = {box.x + box.width * draw_uniform(random, -0.45, 0.45),
                           box.y + box.height * draw_uniform(random, -0.45, 0.45),
                           box.width * draw_uniform(random, 0.4, 1),
                           box.height * draw_uniform(random, 0.35, 0.9)};
  Occluder occluder = place_occluder(shape, draw_uniform(random, -0.8, 0.8), crop_to_image);
  occluder.squareness = draw_uniform(random, 0, 0.9);
  occluder.transparency = 0.15F;
  draw_color(0, 215, random.bernoulli(0.5) ? 3 : 30, random, occluder);
  return occluder;
}

Occluder draw_face_mask(const AnnotatedObject& face, const Affine& crop_to_image, Random& random) {
  const CenterBox box = to_center_box(face.box);
  // In an upright face the mean of the keypoints is at the tip of the nose, whatever the pose.
  Position nose = {box.x, box.y + 0.07F * box.height};
  if (!face.keypoints.empty() && !std::ranges::contains(face.keypoints, 0.0F, &Keypoint::weight)) {
    nose = {};
    for (const Keypoint& point : face.keypoints) {
      nose.x += point.x / static_cast<float>(face.keypoints.size());
      nose.y += point.y / static_cast<float>(face.keypoints.size());
    }
  }
  const float top =
      std::min(nose.y - box.height * draw_uniform(random, 0.02, 0.15), box.y + 0.2F * box.height);
  const float bottom = box.y + box.height * draw_uniform(random, 0.47, 0.6);
  const CenterBox shape = {0.7F * box.x + 0.3F * nose.x, (top + bottom) / 2,
                           box.width * draw_uniform(random, 0.85, 1.08), bottom - top};
  Occluder occluder = place_occluder(shape, draw_uniform(random, -0.12, 0.12), crop_to_image);
  occluder.squareness = draw_uniform(random, 0, 0.8);
  occluder.transparency = draw_uniform(random, 0.03, 0.2);
  switch (random.uniform_index(4)) {
    case 0:  // Black.
      draw_color(0, 35, 4, random, occluder);
      break;
    case 1:  // White.
      draw_color(150, 225, 4, random, occluder);
      break;
    case 2:  // Surgical blue or green.
      draw_color(115, 195, 9, random, occluder);
      occluder.cb += 12;
      occluder.cr -= 18;
      break;
    default:
      draw_color(25, 190, 45, random, occluder);
  }
  if (random.bernoulli(0.5)) occluder.stripe_amplitude = occluder.luma * draw_uniform(random, 0, 0.25);
  return occluder;
}

}  // namespace detect::train::dense
