#pragma once

#include "core/image/image.hpp"

namespace detect::inline image {

/// OpenCV's `cvtColor`, bit for bit: (9798 R + 19235 G + 3735 B + 16384) >> 15. Alpha is ignored.
Image to_gray(ImageView source);
/// The same, into a gray view of the same size. Two channels are gray and alpha.
void to_gray(ImageView source, View<uint8_t> gray);

/// OpenCV's `equalizeHist`, bit for bit.
Image equalize(ImageView gray);

}  // namespace detect::inline image
