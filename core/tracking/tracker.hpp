// Links the detections of single frames into tracks.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/tracking/shot_detector.hpp"
#include "core/tracking/track.hpp"

namespace detect::tracking {

/// Frames are pushed and popped in order. A caller that can look ahead pops a frame once `has_final_frame`.
/// An online caller pops each frame directly after pushing it, and gets boxes that depend only on the past.
class Tracker {
 public:
  explicit Tracker(TrackOptions options) : options_(std::move(options)) {}

  /// `time` is in seconds. `detections` is empty if the frame was not searched. `luma` is not retained.
  void push_frame(double time, ImageView luma, std::optional<std::vector<postprocess::Detection>> detections);
  /// Declares that no more frames will be pushed.
  void close() { is_closed_ = true; }

  /// Whether the oldest pending frame has its full look-ahead.
  bool has_final_frame() const;
  /// The boxes of the oldest pending frame, in the order of records.
  std::vector<postprocess::Detection> pop_frame();

 private:
  void resume_shot(int64_t shot_index);
  Measurement make_measurement(ImageView luma, postprocess::Detection detection) const;
  void update_tracks(std::vector<Measurement> measurements);

  TrackOptions options_;
  ShotDetector shot_detector_{options_.hold_seconds};
  std::deque<FrameInfo> pending_frames_;
  FrameInfo last_frame_ = {.time = -kInfinity};
  std::vector<Track> tracks_;
  int64_t next_id_ = 0;
  int reported_track_count_ = 0;
  int first_width_ = 0;
  double last_search_time_ = -kInfinity;
  double unsearched_since_ = kInfinity;
  bool is_closed_ = false;
};

}  // namespace detect::tracking
