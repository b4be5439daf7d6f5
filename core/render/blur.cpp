// Both soft styles shrink a box to a few cells and enlarge it again, so their cost does not grow with the
// blur.
#include "core/render/blur.hpp"

#include <algorithm>
#include <cmath>

#include "core/operators/resize.hpp"
#include "core/render/precise.hpp"
#include "core/render/resample.hpp"

namespace detect::render {
namespace {

// Cells along a box's longer side.
constexpr int kMosaicCells = 5;
constexpr int kGaussianCells = 36;
/// In cells.
constexpr int kSigma = 6;

/// Cells are sized by the whole box, so the edge of the image does not make them finer. They are square in
/// the image, so that those of all planes coincide.
Size count_cells(Size visible_size, const BlurRegion& region, int cell_count, double min_cell_size) {
  const double longer_side =
      std::max(region.padded.width / region.x_scale, region.padded.height / region.y_scale);
  const double cell_size = std::max(longer_side / cell_count, min_cell_size);
  const auto count = [&](int length, double scale) {
    return std::clamp(static_cast<int>(std::lround(length / scale / cell_size)), 1, length);
  };
  return {count(visible_size.width, region.x_scale), count(visible_size.height, region.y_scale)};
}

std::vector<float> compute_gaussian_weights() {
  std::vector<float> weights;
  for (int i = -3 * kSigma; i <= 3 * kSigma; ++i)
    weights.push_back(std::exp(-0.5 * i * i / (kSigma * kSigma)));
  return weights;
}

template <class Sample>
void apply_gaussian(View<Sample> patch, const BlurRegion& region) {
  const std::vector<float> weights = compute_gaussian_weights();
  with_precision<Sample>(patch, patch, [&](auto source, auto target) {
    const auto cells = resampled(source, count_cells(patch.size, region, kGaussianCells, 1));
    const auto smooth = smoothed(cells.view(), weights, weights);
    operators::resize(smooth.view(), target);
  });
}

template <class Sample>
void apply_mosaic(View<Sample> patch, const BlurRegion& region) {
  constexpr int kMinCellSize = 4;
  with_precision<Sample>(patch, patch, [&](auto source, auto target) {
    const auto cells = resampled(source, count_cells(patch.size, region, kMosaicCells, kMinCellSize));
    operators::resize(cells.view(), target, {operators::Interpolation::nearest});
  });
}

template <class Sample>
void fill_opaque(Raster<Sample>& patch, int value) {
  const std::span<Sample> samples = patch.samples();
  std::ranges::fill(samples, value);
  for (size_t i = 3; patch.channels() == 4 && i < samples.size(); i += 4) samples[i] = full_scale<Sample>;
}

/// The parts side by side.
template <class Sample>
Raster<Sample> extract_parts(View<Sample> image, std::span<const BlurRegion::Part> parts) {
  int width = 0;
  for (const BlurRegion::Part& part : parts) width += part.bounds.width;
  Raster<Sample> patch({width, parts[0].bounds.height}, image.channels);
  for (int y = 0; y < patch.height(); ++y) {
    Sample* output = patch.row(y);
    for (const BlurRegion::Part& part : parts)
      output = std::copy_n(image.crop(part.bounds).row(y), part.bounds.width * image.channels, output);
  }
  return patch;
}

template <class Sample>
Sample blend_samples(Sample source, Sample target, float weight) {
  const float value = static_cast<float>(target) + weight * static_cast<float>(source - target) + 0.5F;
  return static_cast<Sample>(value);
}

/// Colors are weighted by their alpha, so that an invisible color stays invisible.
template <class Sample>
void blend_pixels(const Sample* source, Sample* target, int channel_count, std::span<const float> weights) {
  if (channel_count == 1) {
    for (size_t x = 0; x < weights.size(); ++x) target[x] = blend_samples(source[x], target[x], weights[x]);
    return;
  }
  for (const float weight : weights) {
    float color_weight = weight;
    if (channel_count == 4) {
      const float source_alpha = weight * source[3];
      const float alpha = source_alpha + (1 - weight) * target[3];
      color_weight = alpha > 0 ? source_alpha / alpha : 1;
    }
    for (int c = 0; c < channel_count; ++c, ++source, ++target)
      *target = blend_samples(*source, *target, c == 3 ? weight : color_weight);
  }
}

template <class Sample>
void blend_part(View<Sample> source, View<Sample> target, const BlurMask& mask) {
  const int channel_count = target.channels;
  std::vector<float> weights(target.size.width);
  for (int y = 0; y < target.size.height; ++y) {
    const auto [outer_begin, inner_begin, inner_end, outer_end] = mask.find_spans(y);
    for (const auto& [begin, end] : {std::pair(outer_begin, inner_begin), {inner_end, outer_end}}) {
      const std::span edge_weights = std::span(weights).first(end - begin);
      mask.compute_edge_weights(begin, y, edge_weights);
      blend_pixels(source.row(y) + begin * channel_count, target.row(y) + begin * channel_count,
                   channel_count, edge_weights);
    }
    std::copy(source.row(y) + inner_begin * channel_count, source.row(y) + inner_end * channel_count,
              target.row(y) + inner_begin * channel_count);
  }
}

template <class Sample>
void blur_region(View<Sample> image, const BlurRegion& region, BlurStyle style, int black) {
  const std::vector<BlurRegion::Part> parts = region.list_parts(image.size);
  if (parts.empty()) return;
  Raster<Sample> patch = extract_parts(image, parts);
  switch (style) {
    case BlurStyle::gaussian:
      apply_gaussian(patch.view(), region);
      break;
    case BlurStyle::mosaic:
      apply_mosaic(patch.view(), region);
      break;
    case BlurStyle::solid:
      fill_opaque(patch, black);
      break;
  }
  int x = 0;
  for (const BlurRegion::Part& part : parts) {
    blend_part(patch.view().crop({x, 0, part.bounds.width, patch.height()}), image.crop(part.bounds),
               BlurMask(region, part));
    x += part.bounds.width;
  }
}

}  // namespace

void blur_regions(View<uint8_t> image, std::span<const BlurRegion> regions, BlurStyle style, int black) {
  for (const BlurRegion& region : regions) blur_region(image, region, style, black);
}

void blur_regions(View<uint16_t> image, std::span<const BlurRegion> regions, BlurStyle style, int black) {
  for (const BlurRegion& region : regions) blur_region(image, region, style, black);
}

}  // namespace detect::render
