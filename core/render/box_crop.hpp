#pragma once

#include <optional>

#include "core/render/align.hpp"
#include "core/render/crop.hpp"

namespace detect::render {

inline constexpr int kMaxCropSide = 8192;

struct CropOptions {
  double pad_percent = 0;
  std::optional<Size> size;
  bool is_aligned = false;
};

/// The image of one box. Throws `bad_region` or `bad_argument`.
template <class Sample>
Raster<Sample> crop_detection(View<const Sample> image, const postprocess::Detection& detection,
                              const CropOptions& options) {
  if (options.is_aligned)
    return crop_aligned(
        image, fit_alignment(detection, options.pad_percent, options.size.value_or(kDefaultAlignedSize)));
  const Rect region = crop_region(image.size, detection.box, options.pad_percent, options.size);
  return fitted_into(image.crop(region), options.size.value_or(region.size()));
}

}  // namespace detect::render
