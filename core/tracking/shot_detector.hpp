// A shot is the frames between two cuts.
#pragma once

#include <cstdint>
#include <deque>

#include "core/tracking/thumbnail.hpp"

namespace detect::tracking {

/// A frame at the resolution that distinguishes shots.
struct FrameSignature {
  static constexpr int kSize = 32;

  static FrameSignature from_luma(ImageView luma);

  Size frame_size;
  Thumbnail<kSize> cells{};
};

/// Assigns a shot index to each frame of a video.
class ShotDetector {
 public:
  /// A shot that resumes within `timeout_seconds`, after a flash or without a cut, was only interrupted.
  explicit ShotDetector(double timeout_seconds) : timeout_seconds_(timeout_seconds) {}

  /// Returns the previous frame's index, a higher one after a cut, or the lower one of a resumed shot.
  int64_t add_frame(double time, ImageView luma);

 private:
  struct EndedShot {
    int64_t index;
    double end_time;
    FrameSignature last_signature;
  };

  double timeout_seconds_;
  int64_t shot_index_ = 0;
  int64_t cut_count_ = 0;
  FrameSignature last_signature_;
  double last_time_ = 0;
  double last_residual_ = 0;  ///< Of the last frame that did not repeat its predecessor.
  double last_residual_time_ = 0;
  std::deque<EndedShot> ended_shots_;
};

}  // namespace detect::tracking
