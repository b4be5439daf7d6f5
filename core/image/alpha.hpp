// Transparency. An image without four channels has none.
#pragma once

#include "core/image/image.hpp"

namespace detect::inline image {

/// Whether any pixel is less than opaque.
bool has_transparency(ImageView image);

/// Takes the colour out of pixels that are wholly transparent, where an editor leaves what was erased.
template <class Sample>
void clear_hidden_colors(View<Sample> image);

/// Divides colours by their alpha, for files that store the product.
template <class Sample>
void unpremultiply(View<Sample> image);

/// A row of RGBA as it looks on white.
void flatten_row(const uint8_t* rgba, uint8_t* rgb, int width);

}  // namespace detect::inline image
