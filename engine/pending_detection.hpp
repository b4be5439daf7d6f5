#pragma once

#include <memory>
#include <vector>

#include "core/postprocess/detection.hpp"
#include "core/search/backend.hpp"
#include "engine/region_planner.hpp"
#include "engine/wrapped_image.hpp"

namespace detect::engine {

/// The cost of a detection, for `--stats`.
struct DetectionStats {
  int64_t window_count = 0;
  int64_t candidate_count = 0;
  double plan_seconds = 0;
  double search_seconds = 0;
  double group_seconds = 0;

  DetectionStats& operator+=(const DetectionStats& other) {
    window_count += other.window_count;
    candidate_count += other.candidate_count;
    plan_seconds += other.plan_seconds;
    search_seconds += other.search_seconds;
    group_seconds += other.group_seconds;
    return *this;
  }
};

struct PlannedRegion {
  Region region;
  std::shared_ptr<const RegionPlans> plans;
};

/// The state between `Detector::start` and `Detector::finish`.
struct PendingDetection {
  Rect bounds;  ///< The searched part of the image. The regions are relative to its corner.
  /// What the enclosing model found, if there is one. There is then a region for each, and otherwise just
  /// one.
  std::vector<postprocess::Detection> enclosing;
  std::vector<PlannedRegion> regions;
  Image equalized;  ///< The luma that is searched, if not the caller's own.
  std::optional<WrappedImage>
      wrapped;  ///< What is searched of a 360-degree image. `bounds` excludes its margins.
  DetectionStats stats;
  std::vector<search::SearchResult> results;  ///< Of each region's plans in turn, once the future is taken.
  /// It is last, so that it is destroyed before what a device reads.
  std::unique_ptr<search::SearchFuture> future;
};

}  // namespace detect::engine
