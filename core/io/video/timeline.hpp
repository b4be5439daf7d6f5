// One timeline for all streams of a file. All times are in microseconds.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>

namespace detect::io::video {

enum class StreamKind {
  video,
  audio,
  sparse,  ///< Follows the timeline, and does not affect it.
};

struct PacketTiming {
  int stream_index = 0;
  StreamKind kind = StreamKind::video;
  std::optional<int64_t> dts;
  std::optional<int64_t> pts;
  int64_t duration = 0;
};

/// Returns the packet that follows the current one by `index + 1` positions, or null if it is unavailable.
using PacketLookahead = std::function<const PacketTiming*(size_t index)>;

/// Maps the timestamps of a file to output time, which starts at 0 and does not restart.
///
/// A *segment* is a run of packets on one clock. All its streams get the same offset, so they stay
/// synchronized. Each segment starts as early as it can without overlapping the previous one in any stream.
class Timeline {
 public:
  /// With `allows_discontinuities`, a long forward jump of all streams starts a segment. Otherwise it is a
  /// pause.
  Timeline(int64_t start_time, bool allows_discontinuities)
      : allows_discontinuities_(allows_discontinuities), offset_(-start_time) {}

  /// Returns the offset to add to the packet's timestamps, or nothing if they are wrong. Call it for each
  /// packet in file order.
  std::optional<int64_t> map_packet(const PacketTiming& packet, const PacketLookahead& lookahead);

  /// Whether one stream's clock jumped without the others', so that synchronization is a guess.
  bool has_lost_sync() const { return has_lost_sync_; }

 private:
  struct Clock {
    int64_t offset = 0;
    std::optional<int64_t> last_dts;
    int64_t expected_dts = 0;
    std::optional<int64_t> end_time;  ///< In output time.
    bool is_behind = false;           ///< Another stream has started a segment that this one has not reached.

    void advance(const PacketTiming& packet);
  };

  /// The behavior of another stream around a jump.
  struct Transition {
    Clock clock;                        ///< After its last packet in the old segment.
    std::optional<int64_t> next_start;  ///< Its first timestamp in the new segment.
    int64_t continued_time = 0;         ///< How far it advances on the old clock.
  };

  struct Window {
    std::map<int, Transition> transitions;
    int64_t last_dts = 0;  ///< Of the stream that jumped.
  };

  int64_t get_end_time() const;
  bool is_jump(const Clock& clock, const PacketTiming& packet) const;
  bool is_boundary(const Clock& clock, const PacketTiming& packet) const;
  bool is_outlier(const Clock& clock, const PacketTiming& packet, const PacketLookahead& lookahead) const;
  bool precedes_jump(const PacketTiming& packet, const PacketLookahead& lookahead) const;
  void update_offset(Clock& clock, const PacketTiming& packet, const PacketLookahead& lookahead);
  Window scan_window(const PacketTiming& packet, const PacketLookahead& lookahead) const;
  void handle_jump(Clock& clock, const PacketTiming& packet, const PacketLookahead& lookahead);
  void start_segment(Clock& clock, const PacketTiming& packet, const Window& window);

  bool allows_discontinuities_;
  int64_t offset_;               ///< Of the latest segment.
  std::map<int, Clock> clocks_;  ///< By stream index.
  bool has_lost_sync_ = false;
};

}  // namespace detect::io::video
