#include "core/io/video/frame_clock.hpp"

#include <algorithm>
#include <cstdlib>

namespace detect::io::video {

int64_t FrameClock::assign_start(std::optional<int64_t> timestamp, int64_t duration,
                                 const FrameLookahead& lookahead) {
  int64_t start = timestamp ? correct_timestamp(*timestamp, duration, lookahead) : expected_start_;
  if (last_start_) start = std::max(start, *last_start_ + 1);
  last_start_ = start;
  expected_start_ = start + duration;
  return start;
}

int64_t FrameClock::correct_timestamp(int64_t timestamp, int64_t duration, const FrameLookahead& lookahead) {
  const bool is_early = last_start_ && timestamp <= *last_start_;
  if (!is_early && timestamp - expected_start_ <= duration) return timestamp;
  // Each frame of lookahead is a decoded frame in memory.
  const int max_count = std::abs(timestamp - expected_start_) > ticks_per_second_ ? 4 : 1;
  for (int index = 0; index < max_count; ++index) {
    const std::optional<int64_t> next = lookahead(index);
    if (!next || next <= last_start_ || (!is_early && *next >= timestamp)) continue;
    return last_start_ ? *last_start_ + (*next - *last_start_) / (index + 2) : *next - (index + 1) * duration;
  }
  has_delayed_frames_ |= is_early && *last_start_ - timestamp > ticks_per_second_ / 2;
  return timestamp;
}

}  // namespace detect::io::video
