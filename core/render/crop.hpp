#pragma once

#include <optional>

#include "core/image/image.hpp"

namespace detect::render {

/// To the nearest pixel, but at least one.
Size scaled(Size size, double scale);
/// The largest scale at which `size` is no larger than `room`.
double scale_to_fit(Size size, Size room);

/// The part of an image that a crop shows: the padded box, widened about its centre to the shape of
/// `crop_size`, and shifted to lie inside. Where the image is too small for that, the padding gives way, and
/// then the shape, but never the box. Throws `bad_region` for a box that shows nothing of the image, or
/// `bad_argument`.
Rect crop_region(Size image, const Rect& box, double pad_percent, std::optional<Size> crop_size);

/// `part` stretched to `size`, without aliasing.
Image resize_pixels(ImageView part, Size size);
Image16 resize_pixels(ImageView16 part, Size size);

/// All of `part` at another size. One of another shape is not stretched, but gets two bars of its own mean
/// colour.
Image fitted_into(ImageView part, Size size);
Image16 fitted_into(ImageView16 part, Size size);

}  // namespace detect::render
