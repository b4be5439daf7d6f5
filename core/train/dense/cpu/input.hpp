// A network's input, rendered from a crop.
#pragma once

#include "core/train/dense/cpu/network.hpp"
#include "core/train/dense/shared/types.h"

namespace detect::train::dense {

/// The size of `input` gives that of the crop.
void render_crop_input(const uint8_t* pixels, const Crop& crop, const Tensor& input);
void render_patch_input(const uint8_t* pixels, const Crop& crop, CenterBox box, const Tensor& input);

}  // namespace detect::train::dense
