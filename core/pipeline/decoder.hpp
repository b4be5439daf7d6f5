#pragma once

#include "core/io/image/frames.hpp"
#include "core/pipeline/frame.hpp"

namespace detect::pipeline {

/// The `decode` stage: yields the frames of one input that are not in `Input::done`. A failure is a frame
/// whose record has the error.
class Decoder {
 public:
  /// `input` outlives it. The file is opened by the first `next`.
  Decoder(const io::Input& input, io::DecodeOptions options) : input_(input), options_(std::move(options)) {}

  /// Sets the image and initializes the record. Returns false if no frame was left.
  bool next(Frame& frame);
  bool has_ended() const { return has_ended_; }
  /// Whether a read may block on another process indefinitely.
  static bool is_pipe_input(const io::Input& input);

 private:
  void skip_done_frames();

  const io::Input& input_;
  io::DecodeOptions options_;
  std::unique_ptr<io::FrameSource> source_;
  int64_t frame_index_ = 0;      ///< Of the next frame.
  size_t done_range_index_ = 0;  ///< In `Input::done`.
  bool has_ended_ = false;
};

}  // namespace detect::pipeline
