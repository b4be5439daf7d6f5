#pragma once

#include <functional>
#include <map>
#include <memory>

#include "app/sinks/frame_sink.hpp"
#include "app/sinks/images/image_writer.hpp"
#include "core/io/image/animation/animation_encoder.hpp"

namespace detect::app {

/// Draws or blurs the boxes of a frame in the `color` and `deep` of an animation frame, as the target
/// requires.
using AnimationRenderer =
    std::function<void(const ImageTarget&, const pipeline::Frame&, io::AnimationFrame&)>;

/// Writes the animations of `--draw` and `--blur`. The record of a sequence's last frame lists them.
class AnimationSink : public FrameSink {
 public:
  /// `writer` must outlive the sink. With `keeps_partial`, a failed frame is omitted, and the file is
  /// written.
  AnimationSink(const ImageWriter& writer, AnimationRenderer renderer, bool keeps_partial)
      : writer_(writer), renderer_(std::move(renderer)), keeps_partial_(keeps_partial) {}

  /// Fills `Frame::animation_frames`. It must precede `ImageSink::prepare`, which blurs the pixels in place.
  void prepare(pipeline::Frame& frame) const override;
  /// If an animation cannot be written, this sets the frame's error and `Frame::abort_input`.
  void write(pipeline::Frame& frame, SequencePosition position) override;
  void end_input() override;

 private:
  struct Output {
    std::string path;
    std::unique_ptr<io::AnimationEncoder> encoder;
  };

  void encode_frame(pipeline::Frame& frame);
  void check_frame_layout(const pipeline::Frame& frame);
  void write_files(pipeline::Frame& last_frame);

  const ImageWriter& writer_;
  AnimationRenderer renderer_;
  bool keeps_partial_;
  std::map<size_t, Output> outputs_;  ///< By target index.
  /// The size, the channel count and whether it has 16 bits, of the first frame.
  std::optional<std::tuple<Size, int, bool>> layout_;
  bool has_failed_ = false;
};

}  // namespace detect::app
