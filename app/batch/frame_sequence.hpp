#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "app/batch/skipped_frame_search.hpp"
#include "app/sinks/frame_sink.hpp"
#include "core/base/thread_pool.hpp"
#include "core/tracking/tracker.hpp"

namespace detect::app {

struct SequenceOptions {
  std::optional<tracking::TrackOptions> tracking;
  SkippedFrameSearch::SearchFunction search_skipped_frame;  ///< Optional. It requires `tracking`.
  bool writes_video = false;  ///< Each decoded frame then gets a `DecodedImage::video`.
  bool holds_pixels = false;  ///< The frames have color pixels, so their number is limited.
  size_t batch_size = 1;      ///< The number of frames that are prepared in parallel.
};

/// Buffers the frames of one input, in order, until the tracker has finalized their boxes.
class FrameSequence {
 public:
  struct Entry {
    pipeline::Frame frame;
    SequencePosition position;
  };

  /// `prepare` is called for each frame with final boxes, as `FrameSink::prepare` is.
  FrameSequence(const SequenceOptions& options, std::function<void(pipeline::Frame&)> prepare,
                ThreadPool& pool);

  void push(pipeline::Frame frame);
  /// Declares that no more frames will be pushed.
  void close();
  /// The next prepared frame. The last one is available only after `close`. If the buffer has overflowed, the
  /// frame has an error and `Frame::abort_input`.
  std::optional<Entry> pop();

 private:
  void append(pipeline::Frame frame);
  void check_buffer_size();
  void collect_final_boxes();
  void prepare_frames(size_t count);

  SequenceOptions options_;
  std::function<void(pipeline::Frame&)> prepare_;
  ThreadPool& pool_;
  std::optional<SkippedFrameSearch> skipped_frame_search_;
  std::optional<tracking::Tracker> tracker_;
  std::deque<pipeline::Frame> frames_;
  size_t final_count_ = 0;            ///< The length of the prefix of `frames_` with final boxes.
  size_t prepared_count_ = 0;         ///< The length of the prefix that is prepared.
  int64_t elapsed_milliseconds_ = 0;  ///< The timestamp for formats that have only frame durations.
  bool is_at_start_ = true;
  bool is_closed_ = false;
};

}  // namespace detect::app
