#pragma once

#include "core/image/image.hpp"

namespace detect::inline image {

/// Stored pixels as a viewer shows them, given their Exif orientation from 1 to 8.
Image upright(ImageView stored, int orientation);
Image16 upright(ImageView16 stored, int orientation);

}  // namespace detect::inline image
