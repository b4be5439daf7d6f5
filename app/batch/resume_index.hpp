#pragma once

#include <functional>
#include <istream>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "app/batch/video_log.hpp"
#include "core/io/inputs/input.hpp"

namespace detect::app {

/// The members of a record that `--resume` reads.
struct RecordSummary {
  std::string file;
  std::optional<int64_t> frame;
  bool failed = false;
  std::vector<std::string> written;
};

/// Calls `visit` for each JSON line, except an unterminated last one, and returns the size of the
/// terminated lines. Throws `bad_argument` for any other bad line.
size_t read_record_summaries(std::istream& records,
                             const std::function<void(const RecordSummary&, std::string_view line)>& visit);

/// The inputs and frames that earlier runs of a job have completed.
class ResumeIndex {
 public:
  void add(const RecordSummary& record);

  int64_t count() const { return count_; }
  int64_t failure_count() const { return failure_count_; }
  const std::unordered_set<std::string>& written_paths() const { return written_paths_; }

  /// Call it after the last `add`. Returns the incomplete atomic videos, whose records must be dropped.
  std::unordered_set<std::string> apply_video_statuses(const VideoStatuses& statuses);

  /// Returns false if `input` is complete, and otherwise sets `Input::done`. A multi-frame input is complete
  /// only according to its `VideoStatus`. Call it once for each occurrence of the input.
  bool has_pending_work(io::Input& input);

 private:
  struct Frames {
    /// By frame index, the nonzero differences of the record count from that of the previous frame.
    std::map<int64_t, int64_t> count_deltas;
    int64_t query_count = 0;
    int64_t records = 0;
    std::optional<int64_t> length;  ///< The record count of the complete input.
  };

  int64_t count_ = 0;
  int64_t failure_count_ = 0;
  std::unordered_map<std::string, int64_t> completion_counts_;  ///< Of the inputs that have no frames.
  std::unordered_map<std::string, Frames> frames_;
  std::unordered_set<std::string> written_paths_;
};

}  // namespace detect::app
