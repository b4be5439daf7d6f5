// Steps that crops and blurs share, made of the plain operators.
#pragma once

#include <vector>

#include "core/image/image.hpp"

namespace detect::render {

/// Filters along the rows and then down the columns. Each list of weights is centred, and scaled to sum to 1.
Image smoothed(ImageView image, const std::vector<float>& across, const std::vector<float>& down);
Raster<float> smoothed(View<const float> image, const std::vector<float>& across,
                       const std::vector<float>& down);

/// `image` at another size. Detail too fine for that size is taken out first, so that it does not alias.
Image resampled(ImageView image, Size size);
Raster<float> resampled(View<const float> image, Size size);

/// `image`, halved until neither side is longer than `side`. It is far quicker than `resampled`, and less
/// sharp.
Image halved_to_fit(ImageView image, int side);

}  // namespace detect::render
