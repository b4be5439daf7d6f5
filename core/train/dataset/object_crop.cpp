#include "core/train/dataset/object_crop.hpp"

#include <cmath>

namespace detect::train {
namespace {

/// Occludes a random region of `patch` with another region of `crop`, rotated by 90 degrees.
void occlude_patch(const ObjectCrop& crop, double scale, Random& random, View<uint8_t> patch) {
  const auto [width, height] = patch.size;
  const bool is_vertical = random.bernoulli(0.5);
  const double short_fraction = random.uniform(0.1, 0.3);
  const double long_fraction = random.uniform(0.3, 1);
  Rect region = {0, 0, static_cast<int>(width * (is_vertical ? short_fraction : long_fraction)),
                 static_cast<int>(height * (is_vertical ? long_fraction : short_fraction))};
  region.x = random.uniform_int(0, width - region.width);
  region.y = random.uniform_int(0, height - region.height);
  const AffineTransform transform = {
      .source = {random.uniform(0, crop.pixels.width()), random.uniform(0, crop.pixels.height())},
      .scale_x = scale / 2,
      .scale_y = scale / 2,
      .degrees = 90};
  warp_affine(crop.pixels.view(), transform, BorderMode::reflect, patch.crop(region));
}

}  // namespace

ObjectCrop crop_with_margin(ImageView image, const BoxF& box, double margin) {
  const auto round_to_int = [](double position) { return static_cast<int>(std::lround(position)); };
  const Rect region = intersect(
      whole(image.size), {round_to_int(box.x - margin), round_to_int(box.y - margin),
                          round_to_int(box.width + 2 * margin), round_to_int(box.height + 2 * margin)});
  return {Image::copy_of(image.crop(region)), {box.x - region.x, box.y - region.y, box.width, box.height}};
}

ObjectCrop crop_object(ImageView image, const BoxF& box, const Options& options) {
  ObjectCrop crop = crop_with_margin(image, box, options.compute_crop_margin(box.area()));
  while (crop.box.area() >= 16.0 * static_cast<double>(options.get_max_window_area()))
    crop = downsample(crop);
  return crop;
}

void generate_positive_patch(const ObjectCrop& crop, const WindowGeometry& geometry, const Options& options,
                             Random& random, View<uint8_t> patch) {
  // A search's windows differ by 10% in scale and by one pixel in position, or by two at scales below 2.
  const double scale = geometry.compute_scale(crop.box) * (1 + random.uniform_symmetric(0.05));
  const double shift = scale < 2 ? 1 : 0.65;
  const double stretch = 1 + random.uniform_symmetric(0.03);
  const Point center = get_center(patch.size);
  const AffineTransform transform = {
      .source = get_center(geometry.compute_window(crop.box, crop.pixels.size())),
      .target = {center.x + random.uniform_symmetric(shift), center.y + random.uniform_symmetric(shift)},
      .scale_x = (options.mirror && random.bernoulli(0.5) ? -scale : scale) * stretch,
      .scale_y = scale / stretch,
      .degrees = random.uniform_symmetric(options.max_angle)};
  warp_affine(crop.pixels.view(), transform, BorderMode::reflect, patch);
  if (random.bernoulli(options.has_verifier ? 0.1 : 0.25)) occlude_patch(crop, scale, random, patch);
  augment_intensity(patch, random);
}

}  // namespace detect::train
