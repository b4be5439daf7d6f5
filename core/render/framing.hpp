#pragma once

#include <span>

#include "core/postprocess/detection.hpp"

namespace detect::render {

/// The part of an image that a thumbnail of this `shape` shows. It is as large as the image allows, and lies
/// on all the faces if they fit, or in the middle if there are none. Otherwise it has the main face, and is
/// made smaller if that keeps its edges out of the other heads. It has another shape only where the main face
/// would not fit.
Rect thumbnail_region(Size image, std::span<const postprocess::Detection> faces, Size shape);

}  // namespace detect::render
