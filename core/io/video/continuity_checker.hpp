#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace detect::io::video {

/// Finds lost packets in an MPEG transport stream by their continuity counters. FFmpeg's own check also
/// reports the point where two intact streams were concatenated.
class ContinuityChecker {
 public:
  /// `bytes` follow those of the previous call.
  void append(std::string_view bytes);
  bool has_lost_packets(int pid) const { return damaged_pids_.contains(pid); }

 private:
  struct PidState {
    int counter = 0;
    bool is_padded = false;      ///< Its last packet was not full, and so ended a frame.
    bool follows_pat = false;    ///< A program association table came after its last packet.
    bool pat_restarted = false;  ///< The counter of such a table was discontinuous.
  };

  void check_packet(std::string_view packet);

  std::string unchecked_bytes_;
  size_t packet_size_ = 188;
  std::map<int, PidState> states_;
  std::set<int> damaged_pids_;
};

}  // namespace detect::io::video
