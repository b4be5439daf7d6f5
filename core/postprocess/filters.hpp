// Ordering, clipping and filtering of detections.
#pragma once

#include <vector>

#include "core/postprocess/detection.hpp"

namespace detect::postprocess {

/// The order of records: by descending score, then descending neighbors, then y, x, width, height and label.
bool comes_before(const Detection& a, const Detection& b);

/// Sorts by `comes_before`, and updates each `parent`.
void sort_detections(std::vector<Detection>& detections);

/// Removes each detection that has an IoU of at least 0.3 with a stronger one. Different models frame an
/// object differently, so with `is_from_several_models` it also removes one that shares half of the smaller
/// box.
std::vector<Detection> suppress_duplicates(std::vector<Detection> detections, bool is_from_several_models);

/// Keeps the largest detection of each label. They must be sorted, and stay so.
void keep_largest(std::vector<Detection>& detections);

/// Clips a box to the image. One that this would make smaller than `min_size` is shifted inside instead.
Rect clip_box(const Rect& box, Size image_size, Size min_size);

/// `max_size` is empty for no limit. Limits that are too close together for a box of this aspect ratio stand
/// for the sizes around their geometric mean, as they do for the nearest level of a plain cascade.
bool meets_size_limits(Size box_size, Size min_size, Size max_size);

}  // namespace detect::postprocess
