#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace detect::io::video {

/// Returns the timestamp of the frame that follows the current one by `index + 1` positions, if it has one.
using FrameLookahead = std::function<std::optional<int64_t>(size_t index)>;

/// Gives decoded frames strictly increasing start times, in the stream's time base. Only in presentation
/// order can a wrong `pts` be told from a reordered one.
class FrameClock {
 public:
  explicit FrameClock(int64_t ticks_per_second) : ticks_per_second_(ticks_per_second) {}

  /// A `timestamp` that is missing or out of order is interpolated. `duration` is at least 1.
  int64_t assign_start(std::optional<int64_t> timestamp, int64_t duration, const FrameLookahead& lookahead);

  /// Whether a run of frames had to start much later than their timestamps.
  bool has_delayed_frames() const { return has_delayed_frames_; }

 private:
  int64_t correct_timestamp(int64_t timestamp, int64_t duration, const FrameLookahead& lookahead);

  int64_t ticks_per_second_;
  std::optional<int64_t> last_start_;
  int64_t expected_start_ = 0;
  bool has_delayed_frames_ = false;
};

}  // namespace detect::io::video
