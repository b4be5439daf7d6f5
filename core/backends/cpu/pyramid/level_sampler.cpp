#include "core/backends/cpu/pyramid/level_sampler.hpp"

#include <algorithm>

namespace detect::cpu {

View<uint8_t> LevelSampler::allocate(Size size) {
  // `resample_rows` writes up to 32 bytes past each row.
  const ptrdiff_t stride = round_up(size.width, 32);
  if (std::ssize(pixels_) < stride * size.height) pixels_.resize(stride * size.height);
  return {pixels_.data(), size, stride};
}

ImageView LevelSampler::resample(const SimdKernels& kernels, ImageView source, const search::Level& level,
                                 const Rect& region) {
  const View<uint8_t> target = allocate(region.size());
  const bool is_mirrored = level.columns[region.x].position > level.columns[region.right() - 1].position;
  if (!is_mirrored && region.width == level.size.width) {
    kernels.resample_rows(source, level, region.y, target);
    return target;
  }
  taps_.size = region.size();
  taps_.columns.assign(level.columns.begin() + region.x, level.columns.begin() + region.right());
  taps_.rows.assign(level.rows.begin() + region.y, level.rows.begin() + region.bottom());
  if (is_mirrored) std::ranges::reverse(taps_.columns);
  kernels.resample_rows(source, taps_, 0, target);
  for (int y = 0; is_mirrored && y < region.height; ++y)
    std::reverse(target.row(y), target.row(y) + region.width);
  return target;
}

ImageView LevelSampler::copy(ImageView source, const Rect& region) {
  if (region.right() <= source.size.width && region.bottom() <= source.size.height)
    return source.crop(region);
  const View<uint8_t> target = allocate(region.size());
  const int inner_width = std::min(region.width, source.size.width - region.x);
  for (int y = 0; y < region.height; ++y) {
    const uint8_t* row = source.row(std::min(region.y + y, source.size.height - 1)) + region.x;
    std::fill_n(std::copy_n(row, inner_width, target.row(y)), region.width - inner_width,
                row[inner_width - 1]);
  }
  return target;
}

}  // namespace detect::cpu
