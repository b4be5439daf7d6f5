#include "core/train/verifier/sample_generator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/search/patch.hpp"
#include "core/search/results.hpp"

namespace detect::train {
namespace {

/// A triangular distribution on [-`radius`, `radius`].
double sample_triangular(double radius, Random& random) {
  return random.uniform_symmetric(radius / 2) + random.uniform_symmetric(radius / 2);
}

/// Occludes a random region of the object with pixels from its context.
void apply_occlusion(ImageView context, int object_size, Random& random, View<uint8_t> patch) {
  const int patch_size = patch.size.width;
  const double aspect_ratio = std::exp(random.uniform_symmetric(0.8));
  const double length = object_size * random.uniform(0.25, 0.65);
  const Point center = {patch_size / 2.0 + random.uniform_symmetric(0.55 * object_size),
                        patch_size / 2.0 + random.uniform_symmetric(0.55 * object_size)};
  const Rect region =
      io::pixels_under(make_centered_box(center, length * aspect_ratio, length / aspect_ratio), patch.size);
  if (region.size().empty()) return;
  const double zoom = random.uniform(0.1, 0.7);
  const AffineTransform transform = {
      .source = {random.uniform(0, context.size.width), random.bernoulli(0.5) ? 0.0 : context.size.height},
      .scale_x = zoom,
      .scale_y = zoom,
      .degrees = random.uniform_symmetric(180)};
  warp_affine(context, transform, BorderMode::reflect, patch.crop(region));
}

/// Strong gamma, gain and contrast changes: underexposed, overexposed and printed images.
void apply_exposure(View<uint8_t> patch, Random& random) {
  const double gamma = std::exp(sample_triangular(0.9, random));
  const double gain =
      std::exp(random.bernoulli(0.25) ? random.uniform(-2.5, 0) : random.uniform_symmetric(0.3));
  const double pivot = random.bernoulli(0.7) && gain < 1 ? 0 : random.uniform(0, 200);
  // The tone curve is piecewise linear between these knots.
  std::array<float, 17> knots{};
  for (int i = 0; i < 17; ++i)
    knots[i] =
        static_cast<float>(std::clamp(pivot + gain * (255 * std::pow(i / 16.0, gamma) - pivot), 0.0, 255.0));
  std::array<uint8_t, 256> curve{};
  for (int gray = 0; gray < 256; ++gray) {
    const float lower_knot = knots[gray / 16];
    curve[gray] = static_cast<uint8_t>(lower_knot + (knots[gray / 16 + 1] - lower_knot) *
                                                        static_cast<float>(gray % 16) / 16);
  }
  for (uint8_t& gray : std::span(patch.data, patch.size.area())) gray = curve[gray];
}

/// Multiplies the patch by a smooth random gain field.
void apply_illumination(View<uint8_t> patch, Random& random) {
  Image coarse({6, 6});
  const double radius = random.uniform(0, 80);
  for (uint8_t& gain : coarse.bytes()) gain = static_cast<uint8_t>(128 + random.uniform_symmetric(radius));
  Image gains(patch.size);
  const double scale = 5.0 / patch.size.width;
  warp_affine(coarse.view(),
              {.source = {random.uniform(0, 1), random.uniform(0, 1)}, .scale_x = scale, .scale_y = scale},
              BorderMode::replicate, gains.view());
  for (size_t i = 0; i < gains.bytes().size(); ++i)
    patch.data[i] = std::min(patch.data[i] * gains.bytes()[i] / 128, 255);
}

/// Unsharp masking with attenuated low frequencies, which ranges from a sharpened image to a line drawing.
void apply_edge_enhancement(View<uint8_t> patch, Random& random) {
  const Image blurred = downsample(patch);
  Image low_pass(patch.size);
  warp_affine(blurred.view(), {.source = {-0.25, -0.25}, .scale_x = 0.5, .scale_y = 0.5},
              BorderMode::replicate, low_pass.view());
  const auto low_pass_gain = static_cast<float>(random.uniform(0, 1));
  const auto strength = static_cast<float>(random.uniform(1.5, 5));
  const auto white_level = static_cast<float>(random.uniform(128, 280));
  for (size_t i = 0; i < low_pass.bytes().size(); ++i) {
    const auto base = static_cast<float>(low_pass.bytes()[i]);
    const float gray = white_level + low_pass_gain * (base - white_level) +
                       strength * (static_cast<float>(patch.data[i]) - base);
    patch.data[i] = static_cast<uint8_t>(std::clamp(gray, 0.0F, 255.0F));
  }
}

}  // namespace

ObjectCrop crop_for_network(const model::VerifierStage& network, ImageView image, const BoxF& box,
                            double jitter) {
  const double radius = (network.patch.context / 16.0 * (1 + jitter) - 1) / 2;
  const double longer_side = std::max(box.width, box.height);
  ObjectCrop crop = crop_with_margin(image, box, std::min(radius * longer_side, std::sqrt(box.area())) + 2);
  const auto octave = [&] {
    const auto to_fixed = [](double length) { return static_cast<int>(length * FixedBox::kUnit); };
    return search::select_patch_octave({0, 0, to_fixed(crop.box.width), to_fixed(crop.box.height)},
                                       network.patch, 2);
  };
  while (octave() > 0) crop = downsample(crop);
  return crop;
}

neural::TrainingTarget SampleGenerator::generate(const ObjectCrop& crop, bool is_positive, Random& random,
                                                 uint8_t* input) const {
  constexpr double kMinDownsampledArea = 26 * 26;
  if (crop.box.area() >= kMinDownsampledArea && random.bernoulli(0.2))
    return generate(downsample(crop), is_positive, random, input);

  // A negative is an actual false positive, so it gets little jitter. Its object box is synthetic.
  const BoxF proposal = is_positive
                            ? jitter_box(crop.box, config_.box_jitter,
                                         config_.box_jitter.is_reshaped ? random.uniform(0, 1) : 0, random)
                            : jitter_box(crop.box, {0.06, 0.1}, 1, random);
  const Rect region = sample_visible_region(
      crop, is_positive ? crop.box : jitter_box(proposal, config_.box_jitter, 1, random), random);

  const int patch_size = config_.network.patch.size;
  const double box_size = patch_size * 16.0 / config_.network.patch.context;
  const double scale = proposal.width / box_size;
  const AffineTransform transform = {
      .source = {get_center(proposal).x - region.x, get_center(proposal).y - region.y},
      .target = get_center(Size{patch_size, patch_size}),
      .scale_x = options_.mirror && random.bernoulli(0.5) ? -scale : scale,
      .scale_y = scale,
      .degrees = sample_triangular(2 * options_.max_angle, random),
      .shear = sample_triangular(0.12, random),
      .pixel_aspect_ratio = proposal.height / proposal.width};
  std::array<uint8_t, 64 * 64> pixels;
  const View<uint8_t> patch = {pixels.data(), {patch_size, patch_size}, patch_size};
  warp_affine(crop.pixels.view().crop(region), transform,
              geometry_.margin == 1 ? BorderMode::reflect : BorderMode::replicate, patch);
  if (random.bernoulli(0.25)) apply_occlusion(crop.pixels.view(), static_cast<int>(box_size), random, patch);
  if (random.bernoulli(0.06)) apply_edge_enhancement(patch, random);
  if (random.bernoulli(0.3)) apply_illumination(patch, random);
  apply_exposure(patch, random);
  augment_intensity(patch, random);
  search::normalize_patch(patch, input);
  if (!is_positive) return std::nullopt;

  const BoxF target_box =
      transform.to_target({crop.box.x - region.x, crop.box.y - region.y, crop.box.width, crop.box.height});
  const auto to_fraction = [&](double length) { return static_cast<float>(length / box_size); };
  return neural::BoxDeltas{to_fraction(get_center(target_box).x - patch_size / 2.0),
                           to_fraction(get_center(target_box).y - patch_size / 2.0),
                           to_fraction(target_box.width) - 1, to_fraction(target_box.height) - 1};
}

// Candidates start with the window's aspect ratio, and each network regresses them toward the object's.
BoxF SampleGenerator::jitter_box(const BoxF& box, BoxJitter jitter, double aspect_weight,
                                 Random& random) const {
  const double window_aspect = 1.0 * geometry_.window.width / geometry_.window.height;
  const double aspect_ratio = window_aspect * std::pow(box.width / box.height / window_aspect, aspect_weight);
  const double size = std::sqrt(box.area()) * std::exp(sample_triangular(jitter.size, random));
  const double stretch = std::sqrt(aspect_ratio) * std::exp(sample_triangular(0.08, random));
  return make_centered_box({get_center(box).x + size * stretch * sample_triangular(jitter.shift, random),
                            get_center(box).y + size / stretch * sample_triangular(jitter.shift, random)},
                           size * stretch, size / stretch);
}

Rect SampleGenerator::sample_visible_region(const ObjectCrop& crop, const BoxF& object,
                                            Random& random) const {
  const Size size = crop.pixels.size();
  BoxF visible = geometry_.margin == 1 ? object : to_box(whole(size));
  // Simulates image borders near or through the object. A close-up has several.
  const double probability = random.bernoulli(0.03) ? 0.7 : 0.025;
  const auto inset = [&](double length) {
    return random.bernoulli(probability) ? length * random.uniform(-0.15, probability > 0.5 ? 0.15 : 0.4)
                                         : -1e9;
  };
  const double left = std::max(visible.x, object.x + inset(object.width));
  const double top = std::max(visible.y, object.y + inset(object.height));
  visible = {left, top, std::min(visible.right(), object.right() - inset(object.width)) - left,
             std::min(visible.bottom(), object.bottom() - inset(object.height)) - top};
  const Rect region = visible.empty() ? Rect{} : io::pixels_under(visible, size);
  return region.size().empty() ? whole(size) : region;
}

}  // namespace detect::train
