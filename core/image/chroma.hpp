// The Cb and Cr planes of an `InputImage`.
#pragma once

#include "core/image/image.hpp"

namespace detect::inline image {

constexpr Size get_chroma_size(Size luma_size) {
  return {divide_up(luma_size.width, 2), divide_up(luma_size.height, 2)};
}

/// Converts the mean of each 2x2 block of RGB or RGBA pixels to full-range BT.601, with one rounding. An odd
/// last row or column is replicated, and alpha is ignored. `cb` and `cr` have the chroma size of `rgb`.
void convert_to_chroma(ImageView rgb, View<uint8_t> cb, View<uint8_t> cr);

/// Brings a chroma plane to half the luma's resolution. Each sample of `source` covers `subsampling` luma
/// pixels. Each sample of `target` is the rounded mean of the source at its 2x2 luma pixels, clamped at the
/// borders.
void resample_chroma(ImageView source, Size subsampling, View<uint8_t> target);

}  // namespace detect::inline image
