#include "engine/region_planner.hpp"

#include <algorithm>
#include <tuple>

namespace detect::engine {

std::shared_ptr<const RegionPlans> RegionPlanner::get_plans(const Region& region,
                                                            std::span<const LabelGroup> groups) const {
  constexpr size_t kCacheCapacity = 8;
  const auto get_key = [](const Region& one) {
    return std::tuple(one.bounds.size(), one.min_size, one.max_size);
  };
  std::unique_lock lock(mutex_);
  for (const auto& cached : cache_) {
    if (get_key(cached->region) == get_key(region) && cached->groups.data() == groups.data()) return cached;
  }
  lock.unlock();
  auto plans = std::make_shared<const RegionPlans>(make_plans(region, groups));
  lock.lock();
  cache_.push_front(plans);
  if (cache_.size() > kCacheCapacity) cache_.pop_back();
  return plans;
}

RegionPlans RegionPlanner::make_plans(const Region& region, std::span<const LabelGroup> groups) const {
  RegionPlans result = {region, groups};
  if (!region.max_size.empty() &&
      (region.min_size.width > region.max_size.width || region.min_size.height > region.max_size.height))
    return result;

  const int shorter_side = std::min(region.bounds.width, region.bounds.height);
  std::map<std::tuple<double, int, search::DensePass>, RegionPlans::PassMap> passes_by_plan;
  for (int index = 0; index < std::ssize(groups); ++index) {
    const auto margin = static_cast<int>(groups[index].margin * shorter_side);
    for (const Pass& pass : groups[index].passes)
      passes_by_plan[{pass.angle, margin, pass.dense_pass}][{pass.model_index, pass.class_index}] = {index,
                                                                                                     &pass};
  }

  for (auto& [plan_key, passes] : passes_by_plan) {
    const auto& [angle, margin, dense_pass] = plan_key;
    search::PlanOptions options = {
        .pyramid = options_.pyramid,
        .scale_factor = options_.scale_factor.value_or(DetectionOptions::kPlainScaleFactor),
        .min_size = region.min_size,
        .max_size = region.max_size,
        .angle = angle,
        .margin = margin,
        .dense_pass = dense_pass,
        .keeps_raw_proposals = options_.min_neighbors == 0};
    std::vector<int> model_indices;
    for (const auto& [key, reference] : passes) {
      const Pass& pass = *reference.pass;
      if (pass.class_index > 0) continue;
      model_indices.push_back(pass.model_index);
      options.scales[pass.model_index] = pass.scales;
    }
    result.plans.push_back(search::make_plan(region.bounds.size(), models_, model_indices, options));
    result.passes.push_back(std::move(passes));
  }
  return result;
}

}  // namespace detect::engine
