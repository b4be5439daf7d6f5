// The motion model of one object. Times are in seconds.
#pragma once

#include <deque>
#include <limits>
#include <optional>

#include "core/postprocess/detection.hpp"

namespace detect::tracking {

/// The radius of the window in which a line is fitted to the observations.
constexpr double kSmoothingSeconds = 0.25;
/// The rounding error of a time that is computed from a frame rate is below this.
constexpr double kTimeEpsilon = 1e-5;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// A held box's width and height are at most this multiple of those that were detected next to it.
constexpr double kMaxHeldGrowth = 2.5;

/// A detection as part of a track.
struct Observation {
  double time = 0;
  postprocess::Detection detection;
  BoxF box;                          ///< In pixels of the first frame, since the resolution may change.
  std::optional<int64_t> parent_id;  ///< The `Track::id` of the detection's parent.
  double unsearched_since = 0;       ///< The time of the first frame after the previous search.
  double miss_time = kInfinity;      ///< The time of the next search, if that missed the object.
};

struct MotionEstimate {
  BoxF box;
  PointF velocity;  ///< Of the center, in pixels per second.
  /// On each axis, the largest deviation of an observation from the best of constant velocity and rest, as a
  /// fraction of the width or the height.
  PointF jitter;
  double duration = 0;  ///< The time that the fitted observations span.
};

class Trajectory {
 public:
  /// In order of time.
  std::deque<Observation> observations;

  /// Fits a line to the observations on both sides of `index`, which does not lag as a running mean does.
  MotionEstimate estimate_motion(size_t index) const;
  /// The fitted box, limited so that no sudden movement takes the object out of a blur's padding.
  BoxF smooth_box(size_t index) const;

  // With `adds_margin`, these also enclose the other likely positions, up to `kMaxHeldGrowth`.
  /// The box at a `time` between the observations `index` and `index + 1`.
  BoxF interpolate_box(size_t index, double time, bool adds_margin) const;
  /// The box at a `time` before or after the observation `index`.
  BoxF extrapolate_box(size_t index, double time, bool adds_margin) const;

 private:
  /// From the observation `index` to the next.
  PointF compute_velocity(size_t index) const;
};

}  // namespace detect::tracking
