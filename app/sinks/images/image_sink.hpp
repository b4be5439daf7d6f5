#pragma once

#include <functional>

#include "app/cli/console.hpp"
#include "app/sinks/frame_sink.hpp"
#include "app/sinks/images/image_writer.hpp"

namespace detect::app {

/// Renders the output images of a frame, and saves them through the writer.
using ImageRenderer = std::function<void(pipeline::Frame&, const ImageWriter&)>;

/// Writes the image files of `--draw`, `--crop`, `--blur`, `--thumbnail` and `--review`.
class ImageSink : public FrameSink {
 public:
  /// `writer` and `console` must outlive the sink.
  ImageSink(const ImageWriter& writer, ImageRenderer renderer, Console& console)
      : writer_(writer), renderer_(std::move(renderer)), console_(console) {}

  void prepare(pipeline::Frame& frame) const override;
  /// Reports the expected files that were not written.
  void write(pipeline::Frame& frame, SequencePosition position) override;

 private:
  const ImageWriter& writer_;
  ImageRenderer renderer_;
  Console& console_;
};

}  // namespace detect::app
