#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/tracking/appearance.hpp"
#include "core/tracking/track_options.hpp"
#include "core/tracking/trajectory.hpp"

namespace detect::tracking {

/// One detection with this odds ratio gives a track full confidence. Lower ratios add their cube, so that it
/// takes about a second of detections at the threshold.
constexpr double kFullConfidenceOddsRatio = 3;

/// The odds of the score over those of the label's confident score. Infinite if the label has none.
double compute_odds_ratio(const postprocess::Detection& detection, const TrackOptions& options);

/// A detection of the current frame, before it joins a track.
struct Measurement {
  Observation observation;
  AppearancePatch appearance;
  double odds_ratio = kInfinity;  ///< The result of `compute_odds_ratio`.
  double search_interval = 0;     ///< The seconds since the previous search, or infinity.

  bool is_weak() const { return odds_ratio < 1; }
};

/// A frame that waits for its boxes.
struct FrameInfo {
  double time = 0;
  double end_time = kInfinity;  ///< The next frame's time.
  Size size;
  double scale = 1;  ///< Its width over that of the first frame.
  int64_t shot_index = 0;
  bool is_searched = false;
};

/// One object in one shot. A track is tentative, and has no boxes, until it is confirmed.
class Track {
 public:
  Track(int64_t id, int64_t shot_index, Measurement first);

  /// Unique, also among tentative tracks.
  int64_t get_id() const { return id_; }
  /// The time of the first observation.
  double get_start_time() const { return start_time_; }
  const Observation& get_last() const { return trajectory_.observations.back(); }
  const MotionEstimate& get_motion() const { return motion_; }
  const AppearanceModel& get_appearance() const { return appearance_; }
  /// The box at `time`, at constant velocity.
  BoxF predict_box(double time) const;

  /// By one confident detection, or by weak ones that persist.
  bool is_confirmed() const;
  /// Whether a detection of this shot can still join it.
  bool is_active(int64_t shot_index) const { return is_active_ && shot_index == shot_index_; }
  /// Whether it has no box at `time` or later.
  bool is_finished(double time, const TrackOptions& options) const;

  /// `appearance_distance` is the result of `AppearanceModel::match`.
  void add_measurement(Measurement measurement, double appearance_distance);
  /// The search at `time` did not find the object. An occlusion restarts the timeout.
  void add_miss(double time, bool is_occluded);
  /// Deactivates the track if it was lost for too long before `time`.
  void check_timeout(double time, const TrackOptions& options);
  /// An earlier shot has resumed. A later shot's track becomes an inactive part of it, so that it does not
  /// compete with the interrupted track.
  void resume_shot(int64_t shot_index);

  /// The object's detection in `frame`, detected or held, if it has one. Call it in order of time.
  std::optional<Observation> report(const FrameInfo& frame, const TrackOptions& options);

  std::optional<int> number;  ///< `Detection::track`. The tracker assigns it with the first reported box.

 private:
  void append(Measurement measurement);
  std::optional<BoxF> find_held_box(size_t next_index, const FrameInfo& frame,
                                    const TrackOptions& options) const;
  Rect round_box(const BoxF& box, Size frame_size);

  int64_t id_;
  int64_t shot_index_;
  double start_time_;
  Trajectory trajectory_;
  MotionEstimate motion_;  ///< At the last observation.
  AppearanceModel appearance_;

  bool has_confident_detection_ = false;
  double detected_seconds_ = 0;
  double confidence_ = 0;         ///< From 0 to 1. It grows with each detection.
  double lost_time_ = kInfinity;  ///< The start of the timeout.
  bool is_active_ = true;
  std::array<double, 4> rounded_edges_ = {kInfinity, kInfinity, kInfinity, kInfinity};
};

}  // namespace detect::tracking
