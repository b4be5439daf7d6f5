#include "core/train/dense/composite.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace detect::train::dense {
namespace {

/// The square roots of the pasted objects' areas. They span more than the ratio between two levels.
constexpr double kMinPastedSize = 28;
constexpr double kMaxPastedSize = 190;
constexpr uint8_t kNeutralChroma = 128;

/// Luma, Cb and Cr.
using Planes = std::array<Image, 3>;

BoxF draw_placement_box(Size source_size, Random& random) {
  const double size = kMinPastedSize * std::pow(kMaxPastedSize / kMinPastedSize, random.uniform(0, 1));
  const double stretch =
      std::sqrt(1.0 * source_size.width / source_size.height) * (1 + random.uniform_symmetric(0.08));
  const double max_size = 0.9 * kCompositeSize.width / std::max(stretch, 1 / stretch);
  const double width = std::min(size, max_size) * stretch, height = std::min(size, max_size) / stretch;
  return {random.uniform(0, kCompositeSize.width - width), random.uniform(0, kCompositeSize.height - height),
          width, height};
}

/// A missing chroma plane is neutral.
Image warp_plane(const Image& source, const AffineTransform& transform, BorderMode border_mode, Size size) {
  Image target(size);
  if (source.size().empty()) {
    std::ranges::fill(target.samples(), kNeutralChroma);
  } else {
    warp_affine(source.view(), transform, border_mode, target.view());
  }
  return target;
}

/// A random region of `image`, which is reflected if it is too small.
Planes sample_background(io::DecodedImage& image, Random& random) {
  ObjectTemplate octave = {std::move(image.gray), {}, std::move(image.cb), std::move(image.cr)};
  // A large image is seen at every octave at which it still fills the composite.
  while (std::min(octave.gray.width(), octave.gray.height()) >= 2 * kCompositeSize.width &&
         random.bernoulli(0.7))
    octave = downsample(octave);
  const auto draw_center = [&](int length) {
    const double margin = std::min(length, kCompositeSize.width) / 2.0;
    return random.uniform(margin, length - margin);
  };
  const double x = draw_center(octave.gray.width()), y = draw_center(octave.gray.height());
  const auto sample = [&](const Image& plane, int subsampling) {
    const Size size = {kCompositeSize.width / subsampling, kCompositeSize.height / subsampling};
    return warp_plane(plane, {{x / subsampling, y / subsampling}, get_center(size)}, BorderMode::reflect,
                      size);
  };
  return {sample(octave.gray, 1), sample(octave.cb, 2), sample(octave.cr, 2)};
}

/// The edge of an opaque example fades, since it is a cut through that example's own background.
Image feather_opacity(const ObjectTemplate& source) {
  Image opacity = Image::copy_of(source.opacity.view());
  if (source.has_transparency()) return opacity;
  const auto [width, height] = opacity.size();
  const int feather_width = 1 + std::min(width, height) / 16;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x)
      opacity.row(y)[x] =
          255 * std::min({x + 1, y + 1, width - x, height - y, feather_width}) / feather_width;
  }
  return opacity;
}

/// A decoy takes its pixels from `background`, turned by 90 degrees.
void paste_placement(const Placement& placement, const Planes& background, Random& random, Planes& canvas) {
  const BoxF& box = placement.box;
  ObjectTemplate octave;
  const ObjectTemplate* source = placement.source.get();
  while (source->gray.width() > 1.6 * box.width) source = &(octave = downsample(*source));
  const Image opacity = feather_opacity(*source);
  const std::array<const Image*, 3> source_planes = {&source->gray, &source->cb, &source->cr};
  const double shear = random.uniform_symmetric(0.12) * std::min(1.0, box.width / box.height);
  const double contrast = random.uniform(0.5, 1), brightness = (1 - contrast) * random.uniform(-90, 90);
  const double decoy_x = random.uniform(0, 1), decoy_y = random.uniform(0, 1);

  for (size_t i = 0; i < canvas.size(); ++i) {
    const double scale = i == 0 ? 1 : 0.5, margin = 0.1 * box.width + 2;
    const Rect region = io::pixels_under(
        {scale * (box.x - margin), scale * box.y, scale * (box.width + 2 * margin), scale * box.height},
        canvas[i].size());
    const Point center = {scale * get_center(box).x - region.x, scale * get_center(box).y - region.y};
    const auto warp_to_box = [&](const Image& plane, BorderMode border_mode) {
      return warp_plane(plane,
                        {get_center(plane.size()), center, plane.width() / (scale * box.width),
                         plane.height() / (scale * box.height), 0, shear},
                        border_mode, region.size());
    };
    const Point decoy_center = {decoy_x * canvas[i].width(), decoy_y * canvas[i].height()};
    const Image foreground =
        placement.is_decoy && !source_planes[i]->size().empty()
            ? warp_plane(background[i], {decoy_center, center, 1, 1, 90}, BorderMode::reflect, region.size())
            : warp_to_box(*source_planes[i], BorderMode::reflect);
    const Image coverage = warp_to_box(opacity, BorderMode::zero);
    const View<uint8_t> target = canvas[i].view().crop(region);
    for (int y = 0; y < region.height; ++y) {
      for (int x = 0; x < region.width; ++x) {
        const double value = 128 + contrast * (foreground.row(y)[x] - 128) + (i == 0 ? brightness : 0);
        target.row(y)[x] = alpha_blend(target.row(y)[x], static_cast<int>(value), coverage.row(y)[x]);
      }
    }
  }
}

}  // namespace

Composite plan_composite(std::span<const SharedTemplate> templates, Random& random) {
  constexpr int kAttemptCount = 10;
  Composite composite = {.seed = random.next()};
  for (int attempt = 0; attempt < kAttemptCount; ++attempt) {
    const SharedTemplate& source = templates[random.uniform_index(templates.size())];
    const BoxF box = draw_placement_box(source->gray.size(), random);
    const auto overlaps = [&](const Placement& other) { return compute_iou(box, other.box) > 0; };
    if (std::ranges::none_of(composite.placements, overlaps))
      composite.placements.push_back({source, box, composite.placements.size() % 2 == 1});
  }
  return composite;
}

void render_composite(const Composite& composite, io::DecodedImage& image) {
  Random random(composite.seed, RandomStreamId::compositing);
  const Planes background = sample_background(image, random);
  Planes canvas;
  std::ranges::transform(background, canvas.begin(),
                         [](const Image& plane) { return Image::copy_of(plane.view()); });
  for (const Placement& placement : composite.placements)
    paste_placement(placement, background, random, canvas);
  image.gray = std::move(canvas[0]);
  image.cb = std::move(canvas[1]);
  image.cr = std::move(canvas[2]);
  image.orientation = 1;
}

}  // namespace detect::train::dense
