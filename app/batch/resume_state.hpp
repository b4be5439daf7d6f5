// `--resume`: the records in the output file say what is done; a file beside it says with which settings.
#pragma once

#include <optional>
#include <string_view>

#include "app/batch/video_log.hpp"
#include "app/cli/settings.hpp"

namespace detect::app {

struct ResumeState {
  Settings settings;
  /// The time as of which the records are current, in nanoseconds since 1970. See `migrate_state`.
  std::optional<int64_t> since;
  VideoStatuses videos;
  bool may_have_unmarked_images = false;  ///< Set by `migrate_state`, and not stored.

  static std::string get_path(const std::string& output);
  /// The state of the job that writes `output`, if it can be read.
  static std::optional<ResumeState> try_read(const std::string& output);
  /// The settings of the job that writes `output`. Empty if its state cannot be read.
  static Settings read_settings(const std::string& output);
  /// Throws `bad_argument` with the cause.
  static ResumeState parse(std::string_view text);
  std::string text() const;
  /// Throws `bad_argument` with the first difference.
  void check_settings(const Settings& requested) const;
};

}  // namespace detect::app
