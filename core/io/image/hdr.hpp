#pragma once

#include "core/image/image.hpp"
#include "core/io/metadata/color_space.hpp"

namespace detect::io::codec {

/// Turns PQ or HLG samples into sRGB. Paper white, which ITU-R BT.2408 puts at 203 cd/m², becomes white if
/// nothing is brighter. Otherwise the upper half of the range is compressed to take in the highlights.
/// There may be 1 to 4 channels, and alpha stays as it is.
void map_to_srgb(View<uint16_t> image, const ColorSpace& space);

}  // namespace detect::io::codec
