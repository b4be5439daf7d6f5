#pragma once

#include <span>
#include <vector>

#include "engine/pending_detection.hpp"

namespace detect::engine {

/// The detections in one region, from the results of its plans. They are clipped to the region, and are in no
/// particular order.
std::vector<postprocess::Detection> collect_detections(const PlannedRegion& planned,
                                                       std::span<const search::SearchResult> results,
                                                       std::span<const model::Model> models,
                                                       const DetectionOptions& options);

}  // namespace detect::engine
