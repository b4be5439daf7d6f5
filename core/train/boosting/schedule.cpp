#include "core/train/boosting/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace detect::train {

// The cost grows with the square root of the dataset's size, up to a limit.
StageSchedule::StageSchedule(const Dataset& dataset, const Options& options, int64_t epoch_cost)
    : is_large_dataset(dataset.is_large_dataset()),
      has_light_stages(uses_light_stages(dataset, options)),
      features(options.features) {
  const Effort effort = options.effort;
  const double factor = effort == Effort::quick ? 0.25 : effort == Effort::normal ? 1 : 3;
  const auto crop_count = static_cast<double>(dataset.training.crops.size());
  const double requested_count =
      factor * std::clamp(250 * std::sqrt(crop_count), 3000.0, 30'000.0) * (is_large_dataset ? 1.6 : 1);
  constexpr double kMaxPixelsPerClass = 50e6;
  sample_count = static_cast<size_t>(
      std::min(requested_count, kMaxPixelsPerClass / static_cast<double>(dataset.geometry.window.area())));

  // A dataset of this many windows (about 4,000 images) is searched once, and a smaller one for several
  // epochs.
  constexpr double kMaxEpochCost = 8e9;
  const double image_budget =
      factor * std::sqrt(kMaxEpochCost * std::min(static_cast<double>(epoch_cost), kMaxEpochCost));
  // With few positives, more mining does not help, however large the images are.
  const double sample_budget = 400'000 * static_cast<double>(sample_count);
  mining_budget = static_cast<int64_t>(std::min(image_budget, sample_budget));
}

StageSchedule StageSchedule::get_fallback_schedule() const {
  StageSchedule fallback = *this;
  if (!has_light_stages) return fallback;
  fallback.sample_count = std::min<size_t>(sample_count, 16'000);
  fallback.max_tree_count = 80;
  fallback.target_false_positive_rate = 5e-6;
  fallback.is_fallback = true;
  return fallback;
}

// The first stages evaluate every window, so they dominate the detection time and have few trees.
size_t StageSchedule::get_tree_count(size_t stage_index) const {
  double tree_count = 6;
  for (size_t i = 0; i < stage_index; ++i)
    tree_count = std::min(tree_count * 4 / 3, static_cast<double>(max_tree_count));
  return static_cast<size_t>(tree_count);
}

// A stage accepts up to `max` misses to reject half of the negatives. That is lower while larger stages
// follow.
StageSchedule::MissRateRange StageSchedule::get_miss_rate_range(size_t stage_index) const {
  if (has_light_stages) return is_fallback ? MissRateRange{0.05, 0.15} : MissRateRange{0.015, 0.025};
  if (get_tree_count(stage_index) < max_tree_count) return {0.02, 0.04};
  return is_large_dataset ? MissRateRange{0.01, 0.05} : MissRateRange{0.02, 0.1};
}

BoostingConfig StageSchedule::get_boosting_config(size_t stage_index) const {
  // Deeper trees separate more poses, and cost little in the stages that few windows reach.
  const size_t tree_count = get_tree_count(stage_index);
  int depth = !is_large_dataset || tree_count < 50 ? 2 : tree_count < 100 ? 3 : 4;
  // One LBP node is about as discriminative as a small tree of Haar nodes.
  if (has_light_stages) depth = features == cascade::FeatureKind::lbp ? 1 : 2;
  return {.depth = depth,
          .feature_count = 1024,
          .trees_per_resample = std::clamp(static_cast<int>(tree_count / 8), 1, 4),
          .subsample_size = sample_count / 2};
}

}  // namespace detect::train
