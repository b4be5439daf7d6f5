// Records do not show whether a video is complete, or whether it can be resumed midway. So a status line is
// appended to the state file at the start and at the end of each video.
#pragma once

#include <cstdint>
#include <istream>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "core/base/files.hpp"

namespace detect::app {

struct VideoStatus {
  bool is_atomic = false;          ///< It is tracked or written, and so cannot be resumed half-way.
  std::optional<int64_t> records;  ///< How many it has, once it has ended.
};

/// By file.
using VideoStatuses = std::map<std::string, VideoStatus>;

/// A later line for a file replaces an earlier one. One that was cut short counts as never written.
VideoStatuses parse_video_statuses(std::istream& lines);
/// It starts with a line break, in case the line before was cut short.
std::string format_video_status(const std::string& file, const VideoStatus& status);

/// Adds those lines. Each call throws `write_failed`.
class VideoLog {
 public:
  /// With an empty path, it does nothing.
  explicit VideoLog(std::string state_path) : path_(std::move(state_path)) {}

  /// Before a video's first record of this run.
  void begin(const std::string& file, bool is_atomic, int64_t earlier_record_count);
  bool has_begun() const { return records_.has_value(); }
  void count_record();
  void end();

 private:
  void append(const VideoStatus& status) const;

  std::string path_;
  std::string file_;
  bool is_atomic_ = false;
  std::optional<int64_t> records_;
};

}  // namespace detect::app
