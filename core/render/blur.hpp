#pragma once

#include "core/image/image.hpp"
#include "core/render/blur_region.hpp"

namespace detect::render {

enum class BlurStyle { gaussian, mosaic, solid };

/// Hides the regions in order, in every channel, and changes no other pixel. A region keeps the same little
/// detail whatever its size. `solid` fills it with the sample value `black`, and makes it opaque.
void blur_regions(View<uint8_t> image, std::span<const BlurRegion> regions, BlurStyle style, int black = 0);
void blur_regions(View<uint16_t> image, std::span<const BlurRegion> regions, BlurStyle style, int black = 0);

}  // namespace detect::render
