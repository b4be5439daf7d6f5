#pragma once

#include <functional>
#include <vector>

#include "app/sinks/frame_sink.hpp"
#include "app/sinks/video/video_output.hpp"

namespace detect::app {

/// Draws or blurs the boxes of a record in a video frame, as the target requires.
using VideoRenderer = std::function<void(const ImageTarget&, io::VideoFrame&, const io::Record&)>;

/// Writes the videos of `--draw` and `--blur`. The record of a sequence's last frame lists them.
class VideoSink : public FrameSink {
 public:
  /// `writer` must outlive the sink. With `keeps_partial`, a failed frame does not discard the video.
  VideoSink(const ImageWriter& writer, VideoRenderer renderer, bool keeps_partial, int thread_count)
      : writer_(writer),
        renderer_(std::move(renderer)),
        keeps_partial_(keeps_partial),
        thread_count_(thread_count) {}

  /// If a video cannot be written, this sets the frame's error and `Frame::abort_input`.
  void write(pipeline::Frame& frame, SequencePosition position) override;
  /// Deletes the unfinished files.
  void end_input() override;

 private:
  void encode_frame(pipeline::Frame& frame);
  void discard_files(io::Record& failed_record);

  const ImageWriter& writer_;
  VideoRenderer renderer_;
  bool keeps_partial_;
  int thread_count_;
  std::vector<const ImageTarget*> unopened_targets_;  ///< Opened at the first frame that has pixels.
  std::vector<VideoOutput> outputs_;
};

}  // namespace detect::app
