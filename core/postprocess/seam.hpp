// Boxes in a 360-degree image, whose left and right edges meet at the seam. `width` is that of the image.
#pragma once

#include <span>

#include "core/postprocess/detection.hpp"

namespace detect::postprocess {

/// For the detections in an image that `margin` wrapped columns extend on each side, in its coordinates.
/// Removes those that lie in a margin, and of two views of one object the one that is farther out.
void remove_seam_duplicates(std::vector<Detection>& detections, int width, int margin);

/// Wraps the boxes into the image. One that crosses the seam keeps its index for its wider part, and its
/// other part is appended.
void split_at_seam(std::vector<Detection>& detections, int width);

/// Replaces each pair of parts with one box that extends beyond the right edge. Parts have the same label,
/// touch opposite edges, and share at least half of the taller one's rows.
std::vector<Detection> join_at_seam(std::span<const Detection> detections, int width);

}  // namespace detect::postprocess
