#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/pipeline/frame.hpp"
#include "core/tracking/shot_detector.hpp"
#include "core/tracking/track_options.hpp"

namespace detect::app {

/// Searches the frames that `--every` skipped and whose boxes cannot be interpolated: the first and the last
/// of each shot, and those around an object's entry, exit or fast motion. It delays each skipped frame until
/// the next searched one.
class SkippedFrameSearch {
 public:
  /// Sets the boxes of a frame's record. Throws `Error`.
  using SearchFunction = std::function<void(pipeline::Frame&)>;

  SkippedFrameSearch(SearchFunction search, tracking::TrackOptions options)
      : search_(std::move(search)), options_(std::move(options)) {}

  /// Takes the next frame, or nothing at the end of the input, and returns the frames that it completes.
  std::vector<pipeline::Frame> exchange_frame(std::optional<pipeline::Frame> frame);

  std::span<const pipeline::Frame> get_pending_frames() const { return pending_frames_; }

 private:
  using Detections = std::vector<postprocess::Detection>;

  std::optional<int64_t> find_shot_index(const std::optional<pipeline::Frame>& frame);
  void search_if_skipped(pipeline::Frame& frame) const;
  void complete_interval();
  void bisect_interval(const Detections& before, std::span<pipeline::Frame> frames,
                       const Detections& after) const;

  SearchFunction search_;
  tracking::TrackOptions options_;
  tracking::ShotDetector shot_detector_{0};
  std::vector<pipeline::Frame> pending_frames_;  ///< Those after the last searched frame.
  Detections last_detections_;                   ///< Of the last searched frame.
  std::optional<int64_t> shot_index_;            ///< Of the previous frame, if it has pixels.
  double elapsed_seconds_ = 0;  ///< The timestamp for formats that have only frame durations.
};

}  // namespace detect::app
