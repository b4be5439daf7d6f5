#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "engine/detector_config.hpp"

namespace detect::engine {

/// A part of the image, and the limits on the size of boxes in it.
struct Region {
  Rect bounds;
  Size min_size;
  Size max_size;
};

/// The plans for any region of one size: one for each angle, margin and dense pass that the label groups
/// need.
struct RegionPlans {
  struct PassRef {
    int group_index = 0;
    const Pass* pass = nullptr;
  };
  /// By model index and class index.
  using PassMap = std::map<std::pair<int, int>, PassRef>;

  Region region;
  std::span<const LabelGroup> groups;
  std::vector<search::Plan> plans;
  std::vector<PassMap> passes;  ///< For each plan.
};

/// Makes plans, and caches the latest, since a video or a camera's images need the same ones repeatedly. It
/// is thread-safe.
class RegionPlanner {
 public:
  /// Both outlive the planner.
  RegionPlanner(std::span<const model::Model> models, const DetectionOptions& options)
      : models_(models), options_(options) {}

  /// `groups` outlive the plans. Throws `too_large`.
  std::shared_ptr<const RegionPlans> get_plans(const Region& region,
                                               std::span<const LabelGroup> groups) const;

 private:
  RegionPlans make_plans(const Region& region, std::span<const LabelGroup> groups) const;

  std::span<const model::Model> models_;
  const DetectionOptions& options_;
  mutable std::mutex mutex_;
  mutable std::deque<std::shared_ptr<const RegionPlans>> cache_;
};

}  // namespace detect::engine
