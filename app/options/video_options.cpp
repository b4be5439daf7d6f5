#include "app/options/video_options.hpp"

#include <algorithm>
#include <format>

#include "app/cli/values.hpp"

namespace detect::app {
namespace {

/// A blur keeps the frames of this long in memory.
constexpr double kMaxHoldSeconds = 10;

double to_hold(std::string_view text) {
  if (text.ends_with('s')) text.remove_suffix(1);
  const double seconds = to_real(text);
  check_argument(seconds >= 0 && seconds <= kMaxHoldSeconds, "expected from 0 to {:g} seconds, not {}",
                 kMaxHoldSeconds, text);
  return seconds;
}

}  // namespace

OptionGroup VideoOptions::group() {
  return {
      "Video",
      {{"--track", "",
        "Give each object a number through the video, steady its box, and carry it over short gaps. --blur "
        "implies it.",
        turn_on(track)},
       {"--hold", "SECONDS",
        std::format("The longest gap that a track survives, and how long a blur starts before it and lasts "
                    "after it (default {:g}).",
                    tracking::TrackOptions().hold_seconds),
        [this](const auto& value) { hold = to_hold(value); }},
       {"--every", "N", "Search only every Nth frame. With --track, the boxes between are filled in.",
        [this](const auto& value) { every = to_int(value, 1); }},
       {"--mute", "", "Leave the sound out of the videos that are written.", turn_on(mute)}}};
}

void VideoOptions::validate(std::span<const ImageTarget> targets) const {
  const bool may_write_video = std::ranges::any_of(targets, &ImageTarget::supports_video);
  const bool may_track = track || (every > 1 && may_write_video) ||
                         (!has_imported_boxes && std::ranges::any_of(targets, &ImageTarget::anonymizes));
  check_argument(!hold || may_track, "--hold needs --track{}", has_imported_boxes ? "" : " or --blur");
  check_argument(!mute || may_write_video, "--mute needs --draw or --blur");
}

Settings VideoOptions::settings() const {
  Settings settings;
  if (track) settings["track"] = "on";
  if (hold && hold != tracking::TrackOptions().hold_seconds) settings["hold"] = std::format("{:g}", *hold);
  if (every > 1) settings["every"] = std::to_string(every);
  if (mute) settings["mute"] = "on";
  return settings;
}

// A frame with a warning needs a record to hold that.
bool VideoOptions::should_skip(const pipeline::Frame& frame) const {
  return frame.record.frame.value_or(0) % every != 0 && frame.record.warnings.empty();
}

std::optional<tracking::TrackOptions> VideoOptions::get_track_options(
    const pipeline::Frame& frame, std::span<const ImageTarget> targets) const {
  if (!frame.record.frame) return std::nullopt;
  const bool is_timed = frame.is_video_frame() || (frame.image && frame.image->animation);
  bool is_tracked = track;
  for (const ImageTarget& target : targets) {
    const bool makes_video = target.writes_sequence(frame);
    is_tracked |=
        (makes_video && every > 1) || (target.anonymizes && !has_imported_boxes && (makes_video || is_timed));
  }
  if (!is_tracked) return std::nullopt;
  return tracking::TrackOptions{.hold_seconds = hold.value_or(tracking::TrackOptions().hold_seconds),
                                .covers_uncertainty = std::ranges::any_of(targets, &ImageTarget::anonymizes),
                                .smooths_boxes = !has_imported_boxes};
}

}  // namespace detect::app
