#include "core/render/align.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <ranges>

#include "core/render/crop.hpp"
#include "core/render/padded_box.hpp"
#include "core/render/precise.hpp"

namespace detect::render {
namespace {

/// A point, or a rotation with a scale.
using Complex = std::complex<double>;

/// In `kDefaultAlignedSize`. From Deng and others, "ArcFace", CVPR 2019.
constexpr std::array<Complex, kAlignmentLandmarkCount> kFaceTemplate = {
    {{38.2946, 51.6963}, {73.5318, 51.5014}, {56.0252, 71.7366}, {41.5493, 92.3655}, {70.7299, 92.2041}}};

/// Bilinear samples that are further apart than this many pixels would alias.
constexpr double kMaxSampleStep = 1.25;

/// The pixels of an image that a crop reads, with room for the filter.
Rect find_source_region(const Alignment& alignment, Size image_size) {
  const auto [width, height] = alignment.size;
  const PointF center = alignment.to_image(width / 2.0, height / 2.0);
  const double cos = std::abs(alignment.a), sin = std::abs(alignment.b), margin = 4 * (1 + cos + sin);
  const double x_radius = std::ceil((cos * width + sin * height) / 2 + margin);
  const double y_radius = std::ceil((sin * width + cos * height) / 2 + margin);
  return clip_to_image(
      {std::round(center.x) - x_radius, std::round(center.y) - y_radius, 2 * x_radius, 2 * y_radius},
      image_size);
}

/// `source` is `region` of the image, at any size.
template <class Sample>
void warp_region(View<const Sample> source, const Rect& region, const Alignment& alignment,
                 View<Sample> target) {
  const auto [width, height] = source.size;
  const double x_scale = 1.0 * width / region.width, y_scale = 1.0 * height / region.height;
  for (int v = 0; v < target.size.height; ++v) {
    Sample* output = target.row(v);
    for (int u = 0; u < target.size.width; ++u, output += target.channels) {
      const PointF point = alignment.to_image(u, v);
      const double x = std::clamp<double>((point.x + 0.5 - region.x) * x_scale - 0.5, -1, width);
      const double y = std::clamp<double>((point.y + 0.5 - region.y) * y_scale - 0.5, -1, height);
      // Truncation rounds down, since the sums are not negative.
      const int left = static_cast<int>(x + 1) - 1, top = static_cast<int>(y + 1) - 1;
      std::array<double, 4> sums{};
      for (int row = std::max(top, 0); row < std::min(top + 2, height); ++row) {
        for (int column = std::max(left, 0); column < std::min(left + 2, width); ++column) {
          const double weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
          for (int c = 0; c < target.channels; ++c)
            sums[c] += weight * source.row(row)[column * target.channels + c];
        }
      }
      for (int c = 0; c < target.channels; ++c)
        output[c] = static_cast<Sample>(sums[c] + (std::is_integral_v<Sample> ? 0.5 : 0));
    }
  }
}

template <class Sample>
Raster<Sample> warp_aligned(View<const Sample> image, const Alignment& alignment) {
  Raster<Sample> crop(alignment.size, image.channels);
  const Rect region = find_source_region(alignment, image.size);
  if (region.size().empty())
    fail(ErrorCode::bad_region, "a face's landmarks lie outside the {}x{} image; correct or remove its box",
         image.size.width, image.size.height);
  const double scale = std::min(1.0, kMaxSampleStep / std::hypot(alignment.a, alignment.b));
  const Raster<Sample> reduced = resize_pixels(image.crop(region), scaled(region.size(), scale));
  with_precision(reduced.view(), crop.view(), [&]<class Work>(auto source, View<Work> target) {
    warp_region<Work>(source, region, alignment, target);
  });
  return crop;
}

}  // namespace

Alignment fit_alignment(const postprocess::Detection& face, double pad_percent, Size size) {
  check_argument(!size.empty() && pad_percent >= 0,
                 "a crop must be at least 1x1 pixels, and its padding 0% or more");
  Complex mean, template_mean;
  for (const auto& [point, expected] : std::views::zip(face.landmarks, kFaceTemplate)) {
    mean += Complex(point.x, point.y) / double{kAlignmentLandmarkCount};
    template_mean += expected / double{kAlignmentLandmarkCount};
  }
  Complex covariance;
  double variance = 0;
  for (const auto& [point, expected] : std::views::zip(face.landmarks, kFaceTemplate)) {
    const Complex centered = Complex(point.x, point.y) - mean;
    covariance += std::conj(centered) * (expected - template_mean);
    variance += std::norm(centered);
  }
  if (face.landmarks.size() != kAlignmentLandmarkCount || !std::isfinite(variance) || variance < 1 ||
      std::abs(covariance) < 1) {
    fail(ErrorCode::bad_region,
         "the box {},{},{},{} cannot be aligned, since it does not have five distinct landmarks; find it "
         "with --landmarks",
         face.box.x, face.box.y, face.box.width, face.box.height);
  }
  const double side = kDefaultAlignedSize.width;
  const double zoom = std::min(size.width, size.height) / side / (1 + pad_percent / 50);
  const Complex crop_mean =
      Complex(size.width, size.height) / 2.0 + zoom * (template_mean - Complex(side, side) / 2.0);
  const Complex to_image = variance / (zoom * covariance), origin = mean - to_image * crop_mean;
  return {size, to_image.real(), to_image.imag(), origin.real(), origin.imag()};
}

Image crop_aligned(ImageView image, const Alignment& alignment) {
  return warp_aligned(image, alignment);
}

Image16 crop_aligned(ImageView16 image, const Alignment& alignment) {
  return warp_aligned(image, alignment);
}

}  // namespace detect::render
