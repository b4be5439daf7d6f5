#pragma once

#include <optional>
#include <span>

#include "app/cli/settings.hpp"
#include "app/cli/syntax.hpp"
#include "app/sinks/images/image_target.hpp"
#include "core/pipeline/frame.hpp"
#include "core/tracking/track_options.hpp"

namespace detect::app {

/// `--track`, `--hold`, `--every` and `--mute`.
struct VideoOptions {
  bool track = false;
  std::optional<double> hold;
  int every = 1;
  bool mute = false;
  bool has_imported_boxes = false;  ///< By `--boxes-from`. Only an option then adds any to them.

  OptionGroup group();
  /// Throws `bad_argument` for an option that would have no effect.
  void validate(std::span<const ImageTarget> targets) const;
  Settings settings() const;

  /// Whether `--every` leaves this frame unsearched.
  bool should_skip(const pipeline::Frame& frame) const;
  /// How the input of this frame is tracked, if it is.
  std::optional<tracking::TrackOptions> get_track_options(const pipeline::Frame& frame,
                                                          std::span<const ImageTarget> targets) const;
};

}  // namespace detect::app
