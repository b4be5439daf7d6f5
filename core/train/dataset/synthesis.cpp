#include "core/train/dataset/synthesis.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"

namespace detect::train {
namespace {

int round_length(double length) {
  return std::max(1, static_cast<int>(std::lround(length)));
}

Image warp_to_new_image(ImageView source, const AffineTransform& transform, BorderMode border_mode,
                        Size size) {
  Image target(size);
  warp_affine(source, transform, border_mode, target.view());
  return target;
}

Point sample_point(Size size, Random& random) {
  return {random.uniform(0, size.width), random.uniform(0, size.height)};
}

/// A random region of `image`, which is tiled if it is smaller than `size`.
Image tile_image(ImageView image, Size size, Random& random) {
  const int left = random.uniform_int(0, std::max(0, image.size.width - size.width));
  const int top = random.uniform_int(0, std::max(0, image.size.height - size.height));
  Image tiles(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; x += image.size.width) {
      std::copy_n(image.row((top + y) % image.size.height) + left, std::min(image.size.width, size.width - x),
                  tiles.row(y) + x);
    }
  }
  return tiles;
}

template <class MapBox>
AnnotatedImage map_boxes(const AnnotatedImage& image, Image gray, const MapBox& map_box) {
  AnnotatedImage result = {std::move(gray), image.objects, image.ignored};
  for (BoxF& box : result.objects) box = map_box(box);
  for (BoxF& box : result.ignored) box = map_box(box);
  return result;
}

}  // namespace

bool ObjectTemplate::has_transparency() const {
  return std::ranges::min(opacity.bytes()) < 128;
}

ObjectTemplate downsample(const ObjectTemplate& object_template) {
  const auto halve = [](const Image& plane) {
    return plane.size().empty() ? Image() : downsample(plane.view());
  };
  return {halve(object_template.gray), halve(object_template.opacity), halve(object_template.cb),
          halve(object_template.cr)};
}

ObjectTemplate make_object_template(const InputImage& planes, ImageView color, int64_t max_area) {
  const ImageView gray = planes.luma;

  Image opacity(gray.size);
  cascade::Corner top_left = {gray.size.width, gray.size.height};
  cascade::Corner bottom_right = {-1, -1};
  for (int y = 0; y < gray.size.height; ++y) {
    for (int x = 0; x < gray.size.width; ++x) {
      opacity.row(y)[x] = color.channels == 4 ? color.row(y)[4 * x + 3] : 255;
      if (opacity.row(y)[x] < 16) continue;
      top_left = {std::min(top_left.x, x), std::min(top_left.y, y)};
      bottom_right = {std::max(bottom_right.x, x), std::max(bottom_right.y, y)};
    }
  }
  check_argument(bottom_right.x >= 0, "the image is fully transparent; save it with the object visible");
  const Rect visible = {top_left.x, top_left.y, bottom_right.x - top_left.x + 1,
                        bottom_right.y - top_left.y + 1};
  // The cost of rendering a template grows with its longer side, which downsampling by area does not bound.
  constexpr int64_t kMaxAspectRatio = 200;
  check_argument(
      std::max(visible.width, visible.height) <= kMaxAspectRatio * std::min(visible.width, visible.height),
      "the object is {}x{} pixels, and its aspect ratio may be at most {}:1", visible.width, visible.height,
      kMaxAspectRatio);
  ObjectTemplate object_template = {Image::copy_of(gray.crop(visible)),
                                    Image::copy_of(opacity.view().crop(visible))};
  if (planes.has_chroma()) {
    object_template.cb = Image::copy_of(planes.crop(visible).cb);
    object_template.cr = Image::copy_of(planes.crop(visible).cr);
  }
  while (object_template.gray.size().area() >= max_area) object_template = downsample(object_template);
  return object_template;
}

ObjectCrop render_template(const ObjectTemplate& object_template, ImageView background,
                           const Options& options, Random& random) {
  const Size size = object_template.gray.size();
  const double stretch = 1 + random.uniform_symmetric(0.08);
  const BoxF box = {0, 0, size.width * stretch, size.height / stretch};
  const double margin = options.compute_crop_margin(box.area());
  const Size canvas = {round_length(box.width + 2 * margin), round_length(box.height + 2 * margin)};
  const AffineTransform transform = {
      get_center(size), get_center(canvas),          1 / stretch,
      stretch,          random.uniform_symmetric(6), random.uniform_symmetric(0.12)};
  const Image foreground =
      warp_to_new_image(object_template.gray.view(), transform, BorderMode::reflect, canvas);
  const Image opacity =
      warp_to_new_image(object_template.opacity.view(), transform, BorderMode::zero, canvas);

  const double zoom = random.uniform(0.5, 2);
  const AffineTransform background_transform = {sample_point(background.size, random), get_center(canvas),
                                                zoom, zoom};
  ObjectCrop crop = {warp_to_new_image(background, background_transform, BorderMode::reflect, canvas),
                     make_centered_box(get_center(canvas), box.width, box.height)};
  // Reduce the contrast: printed objects rarely span the full intensity range.
  const int black = random.uniform_int(0, 70);
  const int white = random.uniform_int(150, 255);
  for (size_t i = 0; i < foreground.bytes().size(); ++i) {
    uint8_t& pixel = crop.pixels.bytes()[i];
    pixel = alpha_blend(pixel, alpha_blend(black, white, foreground.bytes()[i]), opacity.bytes()[i]);
  }
  // Simulate distant objects, which have a lower resolution.
  if (box.area() >= 4.0 * static_cast<double>(options.get_max_window_area()) && random.bernoulli(0.3))
    return downsample(crop);
  return crop;
}

AnnotatedImage paste_object(const ObjectCrop& crop, ImageView background, Random& random) {
  const Size size = crop.pixels.size();
  const auto clamp_length = [](int object_length, int background_length) {
    return std::clamp(background_length, 5 * object_length / 2, std::max(640, 3 * object_length));
  };
  const Size canvas = {clamp_length(size.width, background.size.width),
                       clamp_length(size.height, background.size.height)};
  AnnotatedImage image = {tile_image(background, canvas, random)};

  const int left = random.uniform_int(size.width / 4, canvas.width - size.width - size.width / 4);
  const int top = random.uniform_int(size.height / 4, canvas.height - size.height - size.height / 4);
  // Feather the edge, or the classifier could learn the seam instead of the object.
  constexpr int kFeatherWidth = 3;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int depth = std::min({x + 1, y + 1, size.width - x, size.height - y, kFeatherWidth});
      uint8_t& pixel = image.gray.row(top + y)[left + x];
      pixel = alpha_blend(pixel, crop.pixels.row(y)[x], 255 * depth / kFeatherWidth);
    }
  }
  image.objects = {{crop.box.x + left, crop.box.y + top, crop.box.width, crop.box.height}};
  return image;
}

AnnotatedImage augment_image(const AnnotatedImage& image, bool allow_mirror, Random& random) {
  const Size size = image.gray.size();
  const double scale_x = random.uniform(0.8, 1.15);
  const double scale_y = random.uniform(0.8, 1.15);
  const Size canvas = {round_length(size.width / scale_x), round_length(size.height / scale_y)};
  const bool is_mirrored = allow_mirror && random.bernoulli(0.5);
  const AffineTransform transform = {get_center(size), get_center(canvas), is_mirrored ? -scale_x : scale_x,
                                     scale_y, random.uniform_symmetric(10)};
  // A reflected border could show an object that has no annotation.
  const BorderMode border_mode = image.is_background() ? BorderMode::reflect : BorderMode::zero;
  AnnotatedImage augmented =
      map_boxes(image, warp_to_new_image(image.gray.view(), transform, border_mode, canvas),
                [&](const BoxF& box) { return transform.to_target(box); });
  augment_intensity(augmented.gray.view(), random);
  return augmented;
}

AnnotatedImage sample_region(const AnnotatedImage& image, int64_t pixels, Random& random) {
  const Size size = image.gray.size();
  // The next octave has about as many windows as a quarter of the image has at the smallest scales.
  if (size.area() > pixels && random.bernoulli(0.25)) {
    const auto downsample_box = [&](const BoxF& box) { return downsample(box, size); };
    return sample_region(map_boxes(image, downsample(image.gray.view()), downsample_box), pixels, random);
  }
  Rect region = whole(size);
  while (region.size().area() > pixels) (region.width > region.height ? region.width : region.height) /= 2;
  region.x = random.uniform_int(0, size.width - region.width);
  region.y = random.uniform_int(0, size.height - region.height);
  return map_boxes(image, Image::copy_of(image.gray.view().crop(region)), [&](const BoxF& box) {
    return BoxF{box.x - region.x, box.y - region.y, box.width, box.height};
  });
}

}  // namespace detect::train
