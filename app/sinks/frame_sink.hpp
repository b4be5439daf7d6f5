#pragma once

#include "core/pipeline/frame.hpp"

namespace detect::app {

/// Marks the ends of a frame sequence: an input that is tracked, or written as a video or an animation.
struct SequencePosition {
  bool is_first = false;
  bool is_last = false;
};

/// One kind of output of a batch. For each frame, `prepare` is called on all sinks, and then `write`.
class FrameSink {
 public:
  virtual ~FrameSink() = default;

  /// The work that is independent of other frames, once the boxes are final. It is called concurrently, in
  /// any order, and not for a failed frame. An `Error` that it throws becomes the record's error.
  virtual void prepare(pipeline::Frame& /*frame*/) const {}

  /// Called for every frame in order, including failed ones. Only frames of a sequence still have pixels.
  virtual void write(pipeline::Frame& /*frame*/, SequencePosition /*position*/) {}

  /// Called after the last frame of each input.
  virtual void end_input() {}
};

}  // namespace detect::app
