// A scheduler for five stages: list, decode, process, finish and write. See docs/contributing.md.
#pragma once

#include <functional>

#include "core/base/thread_pool.hpp"
#include "core/pipeline/frame.hpp"

namespace detect::pipeline {

/// Accepts the next input. Returns false once the run has stopped.
using InputConsumer = std::function<bool(io::Input)>;

/// The remainder of a frame's `process` stage, such as waiting for a device. It may be empty. It is called
/// just before `finish`, and destroyed before the frame's pixels are.
using Continuation = std::move_only_function<void()>;

/// The callbacks of a run. They are independent of the threads that call them.
struct Stages {
  std::function<void(const InputConsumer&)> list;

  // These two are called concurrently and in any order, for each frame that has not failed. An `Error` that
  // they or the continuation throw becomes the record's error.
  std::function<Continuation(Frame&)> process = [](Frame&) { return Continuation(); };
  std::function<void(Frame&)> finish = [](Frame&) {};

  /// Called for every frame in order, on the caller's thread. Returns false to stop the run.
  std::function<bool(Frame&)> write;
  /// As `write`, after the last frame of each input.
  std::function<bool()> end_input = [] { return true; };
};

struct PipelineOptions {
  io::DecodeOptions decode;
  /// Whether `process` currently only submits its work to a device. Decoding then has priority over `finish`.
  std::function<bool()> is_asynchronous = [] { return false; };
  /// The memory that the stages need in addition to a decoded image, as a multiple of the decoder's peak.
  double extra_memory_factor = 0.5;
  /// In bytes, for all frames together. A frame that exceeds it is processed alone.
  size_t memory_budget = size_t{1} << 30;
  /// Keeps `Frame::image` until `write`. By default it is released after `finish`.
  bool keep_pixels = false;
};

/// Runs the stages on the cores of `pool`, and returns the decoding time in seconds, summed over threads.
/// An exception from `list` or `write` stops the run and is rethrown.
double run_pipeline(const Stages& stages, const PipelineOptions& options, ThreadPool& pool);

}  // namespace detect::pipeline
