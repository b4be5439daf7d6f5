// From the candidates that passed a cascade's verifier to detections.
#pragma once

#include <vector>

#include "core/geometry/boxes.hpp"
#include "core/postprocess/detection.hpp"

namespace detect::postprocess {

/// A candidate in the image's coordinates, with the properties of its pass.
struct WeightedCandidate {
  FixedBox box;
  int logit = 0;
  int neighbor_count = 0;
  double weight = 1;  ///< Compensates for the passes and scales that a search has beyond the model's own.
  double angle = 0;

  auto operator<=>(const WeightedCandidate&) const = default;
};

/// Merges the candidates of each object, unless `is_raw`. The detections have no label yet, are not clipped,
/// and are in no particular order.
std::vector<Detection> apply_weighted_nms(std::vector<WeightedCandidate> candidates, bool is_raw);

}  // namespace detect::postprocess
