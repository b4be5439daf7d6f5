#include "app/batch/skipped_frame_search.hpp"

#include <utility>

#include "core/tracking/association.hpp"

namespace detect::app {

std::vector<pipeline::Frame> SkippedFrameSearch::exchange_frame(std::optional<pipeline::Frame> frame) {
  const std::optional<int64_t> shot_index = find_shot_index(frame);
  const bool is_boundary = std::exchange(shot_index_, shot_index) != shot_index;
  if (is_boundary && !pending_frames_.empty()) complete_interval();
  if (frame) {
    pending_frames_.push_back(std::move(*frame));
    if (is_boundary) {
      search_if_skipped(pending_frames_.back());
      last_detections_ = pending_frames_.back().record.boxes;
    } else if (pending_frames_.back().is_skipped) {
      return {};
    } else {
      complete_interval();
    }
  }
  return std::exchange(pending_frames_, {});
}

std::optional<int64_t> SkippedFrameSearch::find_shot_index(const std::optional<pipeline::Frame>& frame) {
  if (!frame || !frame->image) return std::nullopt;
  const io::DecodedImage& image = *frame->image;
  const double time = image.time.value_or(elapsed_seconds_);
  elapsed_seconds_ += image.milliseconds / 1000.0;
  return shot_detector_.add_frame(time, image.gray.view());
}

void SkippedFrameSearch::search_if_skipped(pipeline::Frame& frame) const {
  if (std::exchange(frame.is_skipped, false)) frame.record.attempt([&] { search_(frame); });
}

/// Ends the interval at the last pending frame.
void SkippedFrameSearch::complete_interval() {
  pipeline::Frame& last = pending_frames_.back();
  search_if_skipped(last);
  bisect_interval(last_detections_, std::span(pending_frames_).first(pending_frames_.size() - 1),
                  last.record.boxes);
  last_detections_ = last.record.boxes;
}

/// `before` and `after` are the detections in the two frames that enclose `frames`.
void SkippedFrameSearch::bisect_interval(const Detections& before, std::span<pipeline::Frame> frames,
                                         const Detections& after) const {
  if (frames.empty() || tracking::can_interpolate(before, after, options_)) return;
  const size_t middle_index = frames.size() / 2;
  search_if_skipped(frames[middle_index]);
  const Detections& middle = frames[middle_index].record.boxes;
  bisect_interval(before, frames.first(middle_index), middle);
  bisect_interval(middle, frames.subspan(middle_index + 1), after);
}

}  // namespace detect::app
