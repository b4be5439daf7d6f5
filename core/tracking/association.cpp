#include "core/tracking/association.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>

#include "core/tracking/box_math.hpp"

namespace detect::tracking {
namespace {

constexpr double kMaxMatchDistance = 3;  ///< Between the centers, in box sizes.
constexpr double kMaxLog2SizeRatio = 0.8;
constexpr double kMaxOcclusionSeconds = 3;

/// A square around `box`. Those of two boxes that can match overlap.
FixedBox to_search_region(const BoxF& box) {
  const auto to_fixed = [](double value) {
    constexpr double kLimit = 1 << 28;  // A prediction can be far outside the frame.
    return static_cast<int>(std::clamp(value * FixedBox::kUnit, -kLimit, kLimit));
  };
  const int size = to_fixed(1.5 * kMaxMatchDistance * get_box_size(box));
  return {to_fixed(get_center(box).x), to_fixed(get_center(box).y), size, size};
}

/// The indices of the search regions in `index` that may be near `box`, with a similar size.
std::vector<size_t> find_neighbors(const BoxIndex& index, const BoxF& box) {
  constexpr int kMinSizePercent = 50;
  std::vector<size_t> neighbors;
  index.any_of(to_search_region(box), 0, kMinSizePercent, [&](int neighbor) {
    neighbors.push_back(neighbor);
    return false;
  });
  return neighbors;
}

/// Whether each of `detections` with full confidence is near one of `others`.
bool have_counterparts(std::span<const postprocess::Detection> detections,
                       std::span<const postprocess::Detection> others, const TrackOptions& options) {
  BoxIndex index;
  for (const postprocess::Detection& other : others) index.add(to_search_region(to_box(other.box)), 0);
  return std::ranges::all_of(detections, [&](const postprocess::Detection& detection) {
    const BoxF box = to_box(detection.box);
    const auto is_counterpart = [&](size_t neighbor) {
      return others[neighbor].label == detection.label &&
             compute_center_distance(box, to_box(others[neighbor].box)) <= get_box_size(box);
    };
    return compute_odds_ratio(detection, options) < kFullConfidenceOddsRatio ||
           std::ranges::any_of(find_neighbors(index, box), is_counterpart);
  });
}

/// In box sizes. It grows with the time since the last observation, and faster if the velocity is unknown.
double compute_match_radius(const Track& track, const Measurement& measurement) {
  constexpr double kBaseRadius = 0.7;
  const MotionEstimate& motion = track.get_motion();
  const double speed_uncertainty = motion.duration > 0 ? 2 : 8;
  const double elapsed = measurement.observation.time - track.get_last().time;
  const double radius = std::min(kBaseRadius + speed_uncertainty * elapsed, kMaxMatchDistance - 1) +
                        std::min(std::hypot(motion.jitter.x, motion.jitter.y), 1.0);
  return measurement.is_weak() ? radius / 2 : radius;
}

/// The cost of a pair without its appearance. Empty if the two cannot be the same object.
std::optional<double> compute_motion_cost(const Track& track, const Measurement& measurement) {
  constexpr double kStopCost = 0.3;   // Constant velocity is more likely than a stop.
  constexpr double kMissCost = 0.15;  // If two objects meet, the one in front keeps its track.
  constexpr double kWeakCost = 0.5;   // Confident detections and confirmed tracks have priority.
  const Observation& last = track.get_last();
  const Observation& current = measurement.observation;
  if (current.detection.label != last.detection.label) return std::nullopt;
  const double size = get_box_size(last.box);
  const double moved_distance = compute_center_distance(current.box, track.predict_box(current.time)) / size;
  const double stopped_distance = compute_center_distance(current.box, last.box) / size;
  const double size_change = std::abs(std::log2(get_box_size(current.box) / size));
  if (std::min(moved_distance, stopped_distance) > compute_match_radius(track, measurement) ||
      size_change > kMaxLog2SizeRatio)
    return std::nullopt;
  return std::min(moved_distance, stopped_distance + kStopCost) + size_change / 2 +
         (last.miss_time == kInfinity ? 0 : kMissCost) + (measurement.is_weak() ? kWeakCost : 0) +
         (track.is_confirmed() ? 0 : kWeakCost);
}

struct CandidatePair {
  double cost;
  size_t track_index;
  size_t measurement_index;
  std::optional<double> appearance_distance;  ///< Once it is part of `cost`.

  auto operator<=>(const CandidatePair&) const = default;
};

}  // namespace

Associator::Associator(const FrameInfo& frame, std::span<const Measurement> measurements)
    : frame_(frame), measurements_(measurements) {
  for (const Measurement& measurement : measurements)
    index_.add(to_search_region(measurement.observation.box), 0);
}

std::vector<std::optional<Match>> Associator::match_tracks(std::span<const Track> tracks) const {
  std::priority_queue<CandidatePair, std::vector<CandidatePair>, std::greater<>> pairs;
  for (size_t track_index = 0; track_index < tracks.size(); ++track_index) {
    const Track& track = tracks[track_index];
    if (!track.is_active(frame_.shot_index)) continue;
    std::vector<size_t> indices = find_neighbors(index_, track.get_last().box);
    std::ranges::copy(find_neighbors(index_, track.predict_box(frame_.time)), std::back_inserter(indices));
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    for (const size_t index : indices) {
      if (const auto cost = compute_motion_cost(track, measurements_[index]))
        pairs.push({*cost, track_index, index});
    }
  }

  // Appearance is expensive and only adds to a cost, so it is compared when a pair is first in the queue.
  constexpr double kAppearanceWeight = 2;
  std::vector<std::optional<Match>> matches(measurements_.size());
  std::vector<bool> is_track_matched(tracks.size());
  while (!pairs.empty()) {
    const auto [cost, track_index, index, appearance_distance] = pairs.top();
    pairs.pop();
    if (matches[index] || is_track_matched[track_index]) continue;
    if (appearance_distance) {
      matches[index] = {track_index, *appearance_distance};
      is_track_matched[track_index] = true;
    } else if (const auto distance = compare_appearance(tracks[track_index], index)) {
      pairs.push({cost + kAppearanceWeight * *distance, track_index, index, distance});
    }
  }
  return matches;
}

bool Associator::is_occluded(const Track& track, std::span<const double> start_times) const {
  const Observation& last = track.get_last();
  if (!track.is_active(frame_.shot_index) || !track.is_confirmed() ||
      frame_.time - last.time >= kMaxOcclusionSeconds) {
    return false;
  }
  return intersects_measurement(track.predict_box(frame_.time), last.detection.label,
                                [&](size_t index) { return start_times[index] <= last.time; });
}

std::optional<double> Associator::compare_appearance(const Track& track, size_t measurement_index) const {
  const Observation& last = track.get_last();
  const Measurement& measurement = measurements_[measurement_index];
  if (const auto distance = track.get_appearance().match(measurement.appearance, frame_.time - last.time))
    return distance;
  // The patch of an object that emerges from behind another shows both, so only its position identifies it.
  constexpr double kMaxEmergenceDistance = 0.75;
  constexpr double kUnknownAppearanceDistance = 0.5;
  const BoxF& box = measurement.observation.box;
  const bool emerges = last.miss_time != kInfinity &&
                       compute_center_distance(box, track.predict_box(frame_.time)) <
                           kMaxEmergenceDistance * get_box_size(box) &&
                       intersects_measurement(
                           pad_box(box, kPatchContextFraction), last.detection.label,
                           [&](size_t index) { return index != measurement_index; });
  return emerges ? std::optional(kUnknownAppearanceDistance) : std::nullopt;
}

bool Associator::intersects_measurement(const BoxF& box, const std::string& label,
                                        const std::function<bool(size_t)>& is_included) const {
  return std::ranges::any_of(find_neighbors(index_, box), [&](size_t index) {
    const Observation& other = measurements_[index].observation;
    return is_included(index) && !measurements_[index].is_weak() && other.detection.label == label &&
           compute_intersection_area(other.box, box) > 0;
  });
}

bool can_interpolate(std::span<const postprocess::Detection> before,
                     std::span<const postprocess::Detection> after, const TrackOptions& options) {
  return have_counterparts(before, after, options) && have_counterparts(after, before, options);
}

}  // namespace detect::tracking
