#include "core/tracking/track.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/tracking/box_math.hpp"

namespace detect::tracking {
namespace {

/// Weak detections confirm a track once their search intervals add up to this.
constexpr double kConfirmationSeconds = 0.15;
/// The longest gap of a track with no confidence.
constexpr double kMinGapSeconds = 0.1;
/// A track with less confidence is mostly a false positive, and is not extended.
constexpr double kMinExtendedConfidence = 1.0 / 3;

}  // namespace

double compute_odds_ratio(const postprocess::Detection& detection, const TrackOptions& options) {
  const auto entry = options.confident_scores.find(detection.label);
  if (entry == options.confident_scores.end() || entry->second <= 0 || detection.score >= 1) return kInfinity;
  return detection.score * (1 - entry->second) / (entry->second * (1 - detection.score));
}

Track::Track(int64_t id, int64_t shot_index, Measurement first)
    : id_(id), shot_index_(shot_index), start_time_(first.observation.time), appearance_(first.appearance) {
  append(std::move(first));
}

BoxF Track::predict_box(double time) const {
  return translate_box(get_last().box, motion_.velocity, time - get_last().time);
}

bool Track::is_confirmed() const {
  return has_confident_detection_ || detected_seconds_ >= kConfirmationSeconds;
}

bool Track::is_finished(double time, const TrackOptions& options) const {
  return !is_active_ && (!is_confirmed() || time > get_last().miss_time + options.hold_seconds);
}

void Track::add_measurement(Measurement measurement, double appearance_distance) {
  appearance_.update(measurement.appearance, appearance_distance,
                     measurement.observation.time - get_last().time);
  append(std::move(measurement));
}

void Track::append(Measurement measurement) {
  has_confident_detection_ |= !measurement.is_weak();
  detected_seconds_ += measurement.search_interval;
  confidence_ = std::min(confidence_ + std::pow(measurement.odds_ratio / kFullConfidenceOddsRatio, 3), 1.0);
  lost_time_ = kInfinity;
  trajectory_.observations.push_back(std::move(measurement.observation));
  motion_ = trajectory_.estimate_motion(trajectory_.observations.size() - 1);
}

void Track::add_miss(double time, bool is_occluded) {
  double& miss_time = trajectory_.observations.back().miss_time;
  miss_time = std::min(miss_time, time);
  lost_time_ = is_occluded ? time : std::min(lost_time_, time);
}

void Track::check_timeout(double time, const TrackOptions& options) {
  const double timeout_seconds =
      is_confirmed() ? options.hold_seconds : std::min(options.hold_seconds, kMinGapSeconds);
  is_active_ &= time - lost_time_ <= timeout_seconds + kTimeEpsilon;
}

void Track::resume_shot(int64_t shot_index) {
  is_active_ &= shot_index_ <= shot_index;
  shot_index_ = std::min(shot_index_, shot_index);
}

std::optional<Observation> Track::report(const FrameInfo& frame, const TrackOptions& options) {
  if (!is_confirmed()) return std::nullopt;
  std::deque<Observation>& observations = trajectory_.observations;
  const double oldest_time = frame.time - options.hold_seconds - 2 * kSmoothingSeconds;
  while (observations.size() > 2 && observations[2].time < oldest_time) observations.pop_front();

  const size_t next_index =
      std::ranges::lower_bound(observations, frame.time, {}, &Observation::time) - observations.begin();
  const bool is_detected = next_index < observations.size() && observations[next_index].time == frame.time;
  const std::optional<BoxF> box = !is_detected            ? find_held_box(next_index, frame, options)
                                  : options.smooths_boxes ? trajectory_.smooth_box(next_index)
                                                          : observations[next_index].box;
  if (!box) return std::nullopt;

  const BoxF scaled_box = scale_box(*box, frame.scale);
  Observation reported = observations[is_detected || next_index == 0 ? next_index : next_index - 1];
  postprocess::Detection& detection = reported.detection;
  if (!is_detected) {
    const PointF shift = get_center(add_scaled(scaled_box, to_box(detection.box), -1));
    for (PointF& point : detection.landmarks) point = {point.x + shift.x, point.y + shift.y};
    detection.held = true;
    detection.neighbors = 0;
  }
  detection.box = round_box(scaled_box, frame.size);
  return detection.box.size().empty() ? std::nullopt : std::optional(std::move(reported));
}

/// `next_index` is the first observation after `frame`, and may be past the end.
std::optional<BoxF> Track::find_held_box(size_t next_index, const FrameInfo& frame,
                                         const TrackOptions& options) const {
  const std::deque<Observation>& observations = trajectory_.observations;
  const Observation* const previous = next_index > 0 ? &observations[next_index - 1] : nullptr;
  const Observation* const next = next_index < observations.size() ? &observations[next_index] : nullptr;
  const bool covers = options.covers_uncertainty;
  const double max_gap =
      std::min(std::max(2 * confidence_ * options.hold_seconds, kMinGapSeconds), options.hold_seconds);
  if (previous && next && next->time - previous->miss_time <= max_gap + kTimeEpsilon)
    return trajectory_.interpolate_box(next_index - 1, frame.time, covers);
  if (frame.shot_index != shot_index_) return std::nullopt;

  const double extension_fraction =
      std::max(0.0, confidence_ - kMinExtendedConfidence) / (1 - kMinExtendedConfidence);
  // Both ends include the frames that were not searched.
  const double extension = covers ? options.hold_seconds * extension_fraction : 0;
  const bool follows_previous = previous && frame.time < previous->miss_time + extension - kTimeEpsilon;
  const bool precedes_next =
      next && covers && frame.end_time > next->unsearched_since - extension + kTimeEpsilon;
  if (!follows_previous && !precedes_next) return std::nullopt;
  if (follows_previous && precedes_next) return trajectory_.interpolate_box(next_index - 1, frame.time, true);
  return trajectory_.extrapolate_box(follows_previous ? next_index - 1 : next_index, frame.time, covers);
}

/// Rounds each edge with hysteresis, so that it does not alternate between two pixels, and clips it.
Rect Track::round_box(const BoxF& box, Size frame_size) {
  const auto round_edge = [&](size_t index, double edge, int limit) {
    constexpr double kHysteresis = 0.9;
    if (std::abs(edge - rounded_edges_[index]) > kHysteresis) rounded_edges_[index] = std::round(edge);
    return static_cast<int>(std::clamp<double>(rounded_edges_[index], 0, limit));
  };
  const int x = round_edge(0, box.x, frame_size.width);
  const int y = round_edge(1, box.y, frame_size.height);
  return {x, y, round_edge(2, box.right(), frame_size.width) - x,
          round_edge(3, box.bottom(), frame_size.height) - y};
}

}  // namespace detect::tracking
