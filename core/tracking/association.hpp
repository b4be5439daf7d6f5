// Assigns the detections of a frame to tracks.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/geometry/box_index.hpp"
#include "core/tracking/track.hpp"

namespace detect::tracking {

struct Match {
  size_t track_index = 0;
  double appearance_distance = 0;
};

/// At a constant density of boxes, its time is linear in their number.
class Associator {
 public:
  /// `measurements` must outlive this object.
  Associator(const FrameInfo& frame, std::span<const Measurement> measurements);

  /// For each measurement, its track if it has one. Pairs are chosen greedily, by ascending cost.
  std::vector<std::optional<Match>> match_tracks(std::span<const Track> tracks) const;

  /// Whether a confident detection of another object covers a part of the predicted box of `track`, which was
  /// missed. `start_times` has that of each measurement's track. An object that started after the last
  /// observation of `track` has replaced it, and does not count.
  bool is_occluded(const Track& track, std::span<const double> start_times) const;

 private:
  /// The appearance distance of a pair. Empty if they are different objects.
  std::optional<double> compare_appearance(const Track& track, size_t measurement_index) const;
  /// Whether `box` intersects a confident measurement with this `label` whose index satisfies `is_included`.
  bool intersects_measurement(const BoxF& box, const std::string& label,
                              const std::function<bool(size_t)>& is_included) const;

  FrameInfo frame_;
  std::span<const Measurement> measurements_;
  BoxIndex index_;
};

/// Whether each detection with full confidence, in either of two frames, has one of its label within its own
/// size in the other. Otherwise an object has entered, left or moved fast between them.
bool can_interpolate(std::span<const postprocess::Detection> before,
                     std::span<const postprocess::Detection> after, const TrackOptions& options);

}  // namespace detect::tracking
