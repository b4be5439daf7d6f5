// All handling of jobs that an earlier release began.
#pragma once

#include "app/batch/resume_state.hpp"
#include "core/io/inputs/input.hpp"

namespace detect::app {

/// Adds what `state`, which was read from `state_path`, lacks if it has no start time, as in release 1.0.
void migrate_state(ResumeState& state, const std::string& state_path);

/// The bundled model that a job uses because it was the default when the job began. It is found by the hash
/// in `settings`. Empty if the job uses another model.
std::optional<std::string> find_default_model(const Settings& settings);

/// Whether the job that writes `output` has a state file of release 1.0. Its copies must then be rendered as
/// that release did, for `matches_unmarked_output` to recognize them.
bool has_first_release_state(const std::string& output);

/// An `ImageWriter::OutputMatcher` for release 1.0, which wrote no provenance mark and may have stopped
/// between an image and its record. It tolerates that release's rounding of Y4M colors.
bool matches_unmarked_output(const std::string& path, const std::string& bytes);

/// Whether an earlier run processed some frames of `input` without tracking, so the rest cannot be tracked.
/// Since release 1.1, a tracked video is resumed from its first frame.
inline bool was_begun_untracked(const io::Input& input) {
  return !input.done.empty();
}

}  // namespace detect::app
