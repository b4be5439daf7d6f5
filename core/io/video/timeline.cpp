#include "core/io/video/timeline.hpp"

#include <algorithm>
#include <cstdlib>

namespace detect::io::video {
namespace {

constexpr int64_t kSecond = 1'000'000;
/// A longer forward step is a jump of the clock. It is ffmpeg's default for -dts_delta_threshold.
constexpr int64_t kMaxForwardStep = 10 * kSecond;
/// How far apart in time the neighboring packets of two streams on one clock can be.
constexpr int64_t kMaxInterleaveSkew = 3 * kSecond;
/// About two years. It keeps the sums of offsets from overflowing.
constexpr int64_t kMaxOutputTime = int64_t{1} << 46;

int64_t get_start_time(const PacketTiming& packet) {
  // The bounds keep one wrong `pts` from moving a segment.
  return std::clamp(packet.pts.value_or(*packet.dts), *packet.dts, *packet.dts + kMaxInterleaveSkew);
}

/// Calls `predicate` for up to `max_count` following packets that have a `dts`, until it returns true.
template <class Predicate>
bool find_in_stream(int stream_index, int max_count, const PacketLookahead& lookahead, Predicate predicate) {
  for (size_t index = 0; max_count > 0; ++index) {
    const PacketTiming* packet = lookahead(index);
    if (!packet) return false;
    if (packet->stream_index != stream_index || packet->kind == StreamKind::sparse || !packet->dts) continue;
    if (predicate(*packet)) return true;
    --max_count;
  }
  return false;
}

}  // namespace

void Timeline::Clock::advance(const PacketTiming& packet) {
  if (!packet.dts) {
    expected_dts += packet.duration;
    if (end_time) end_time = std::max(*end_time, expected_dts + offset);
    return;
  }
  last_dts = packet.dts;
  expected_dts = *packet.dts + packet.duration;
  end_time = std::max(end_time.value_or(INT64_MIN), get_start_time(packet) + packet.duration + offset);
}

std::optional<int64_t> Timeline::map_packet(const PacketTiming& packet, const PacketLookahead& lookahead) {
  if (packet.kind == StreamKind::sparse) return offset_;
  Clock& clock = clocks_.try_emplace(packet.stream_index, Clock{.offset = offset_}).first->second;
  if (packet.dts) {
    const bool is_wrong = is_outlier(clock, packet, lookahead);
    if (!is_wrong) update_offset(clock, packet, lookahead);
    if (is_wrong || std::abs(*packet.dts + clock.offset) > kMaxOutputTime) {
      clock.advance({.duration = packet.duration});
      return std::nullopt;
    }
  }
  clock.advance(packet);
  return clock.offset;
}

int64_t Timeline::get_end_time() const {
  int64_t end_time = 0;
  for (const auto& [index, clock] : clocks_) end_time = std::max(end_time, clock.end_time.value_or(0));
  return end_time;
}

bool Timeline::is_jump(const Clock& clock, const PacketTiming& packet) const {
  // Other containers may store no `dts`, and FFmpeg's estimate of it can step back by a few frames.
  const int64_t tolerance = allows_discontinuities_ ? kSecond / 10 : kSecond / 2;
  return clock.last_dts &&
         (*packet.dts < *clock.last_dts - tolerance || *packet.dts > clock.expected_dts + kMaxForwardStep);
}

/// Whether `packet` is the first of its stream in a segment that another stream has started.
bool Timeline::is_boundary(const Clock& clock, const PacketTiming& packet) const {
  return !clock.last_dts || *packet.dts < *clock.last_dts || is_jump(clock, packet) ||
         (packet.kind == StreamKind::audio && *packet.dts > clock.expected_dts + kSecond / 2);
}

/// Whether the timestamp deviates, and one of the next few returns to the stream's clock.
bool Timeline::is_outlier(const Clock& clock, const PacketTiming& packet,
                          const PacketLookahead& lookahead) const {
  const int64_t dts = *packet.dts;
  const int64_t deviation = dts - (clock.last_dts ? clock.expected_dts : get_end_time() - offset_);
  const int max_count = std::abs(deviation) > kSecond ? 8 : 2;
  if (deviation > std::max(packet.duration, clock.last_dts ? kSecond / 20 : kSecond)) {
    const int64_t min_dts = clock.last_dts.value_or(dts - deviation - kSecond);
    return find_in_stream(packet.stream_index, max_count, lookahead,
                          [&](const PacketTiming& next) { return *next.dts > min_dts && *next.dts < dts; });
  }
  if (!clock.last_dts || dts >= *clock.last_dts) return false;
  int64_t expected_dts = dts + packet.duration;
  return find_in_stream(packet.stream_index, max_count, lookahead, [&](const PacketTiming& next) {
    const int64_t step = *next.dts - expected_dts;
    expected_dts = *next.dts + next.duration;
    return *next.dts > *clock.last_dts && std::abs(step + deviation) < -deviation / 2;
  });
}

/// Whether an audio packet belongs to a segment whose first video packet is imminent. A demuxer returns a
/// video packet only when the next one begins, so the audio can overtake it.
bool Timeline::precedes_jump(const PacketTiming& packet, const PacketLookahead& lookahead) const {
  const int64_t skew = *packet.dts + offset_ - get_end_time();
  if (packet.kind != StreamKind::audio || (skew > -kSecond && skew < kMaxForwardStep)) return false;
  bool has_video_jumped = false;
  int64_t last_dts = *packet.dts;
  for (size_t index = 0; const PacketTiming* next = lookahead(index); ++index) {
    if (!next->dts || next->kind == StreamKind::sparse) continue;
    if (next->stream_index == packet.stream_index) {
      // The audio must continue across the video's jump.
      if (*next->dts <= last_dts || *next->dts > *packet.dts + kSecond) return false;
      if (has_video_jumped) return true;
      last_dts = *next->dts;
    }
    const auto video = clocks_.find(next->stream_index);
    if (next->kind != StreamKind::video || video == clocks_.end() || video->second.is_behind) continue;
    has_video_jumped |= is_jump(video->second, *next) && std::abs(*next->dts - *packet.dts) < std::abs(skew);
  }
  return false;
}

void Timeline::update_offset(Clock& clock, const PacketTiming& packet, const PacketLookahead& lookahead) {
  if (!clock.last_dts || (clock.is_behind && is_boundary(clock, packet))) {
    clock.offset = offset_;
    clock.is_behind = false;
    if (precedes_jump(packet, lookahead)) start_segment(clock, packet, scan_window(packet, lookahead));
    return;
  }
  if (!is_jump(clock, packet)) return;
  const bool is_gap_in_one_stream =
      *packet.dts > *clock.last_dts && *packet.dts + clock.offset <= get_end_time() + kMaxForwardStep;
  if (!is_gap_in_one_stream) handle_jump(clock, packet, lookahead);
}

/// Follows the other streams until the stream of `packet` has advanced by some seconds, or jumps again.
Timeline::Window Timeline::scan_window(const PacketTiming& packet, const PacketLookahead& lookahead) const {
  constexpr int64_t kWindowDuration = 5 * kSecond;
  Window window = {.last_dts = *packet.dts};
  for (const auto& [index, clock] : clocks_) {
    if (index != packet.stream_index && clock.last_dts) window.transitions[index] = {clock};
  }
  size_t unresolved_count = window.transitions.size();
  for (size_t index = 0; unresolved_count > 0; ++index) {
    const PacketTiming* next = lookahead(index);
    if (!next) break;
    if (next->kind == StreamKind::sparse) continue;
    if (next->stream_index == packet.stream_index && next->dts) {
      if (*next->dts < window.last_dts - kSecond / 2 || *next->dts > *packet.dts + kWindowDuration) break;
      window.last_dts = *next->dts;
    }
    const auto found = window.transitions.find(next->stream_index);
    if (found == window.transitions.end() || found->second.next_start) continue;
    Transition& transition = found->second;
    if (next->dts && is_boundary(transition.clock, *next)) {
      transition.next_start = get_start_time(*next);
      --unresolved_count;
    } else {
      transition.continued_time -= transition.clock.expected_dts;
      transition.clock.advance(*next);
      transition.continued_time += transition.clock.expected_dts;
    }
  }
  return window;
}

void Timeline::handle_jump(Clock& clock, const PacketTiming& packet, const PacketLookahead& lookahead) {
  const Window window = scan_window(packet, lookahead);
  for (const auto& [index, other] : window.transitions) {
    if (other.next_start || other.continued_time < kMaxInterleaveSkew / 2) continue;
    // That stream continues, so its clock is still the file's.
    const bool is_on_shared_clock =
        std::abs(window.last_dts - other.clock.expected_dts) <= kMaxInterleaveSkew &&
        *packet.dts + other.clock.offset >= *clock.end_time - kMaxInterleaveSkew;
    clock.offset = is_on_shared_clock ? other.clock.offset : *clock.end_time - get_start_time(packet);
    has_lost_sync_ |= !is_on_shared_clock;
    return;
  }
  if (allows_discontinuities_ || *packet.dts < *clock.last_dts) start_segment(clock, packet, window);
}

void Timeline::start_segment(Clock& clock, const PacketTiming& packet, const Window& window) {
  int64_t offset = clock.end_time.value_or(0) - get_start_time(packet);
  for (const auto& [index, other] : window.transitions) {
    // A stream that ends here must not run on into the new segment.
    offset = std::max(offset, *other.clock.end_time - other.next_start.value_or(get_start_time(packet)));
    clocks_.at(index).is_behind = true;
    has_lost_sync_ |= !other.next_start && !allows_discontinuities_;
  }
  clock.offset = offset_ = offset;
}

}  // namespace detect::io::video
