// A batch is a command's run over many inputs, with one record per frame. It connects the pipeline to the
// sinks, and handles shards, resuming, progress and signals.
#pragma once

#include "app/batch/input_lister.hpp"
#include "app/cli/interruption.hpp"
#include "app/options/batch_options.hpp"
#include "app/sinks/animation/animation_sink.hpp"
#include "app/sinks/images/image_sink.hpp"
#include "app/sinks/video/video_sink.hpp"
#include "core/model/landmark_schema.hpp"
#include "core/pipeline/pipeline.hpp"

namespace detect::app {

/// The command-specific part of a batch.
struct BatchJob {
  /// As in `pipeline::Stages`.
  std::function<pipeline::Continuation(pipeline::Frame&)> process = pipeline::Stages().process;
  /// Sets what `process` needs. The batch then adds what its sinks need.
  std::function<void(pipeline::PipelineOptions&)> configure_pipeline = [](pipeline::PipelineOptions&) {};

  ImageRenderer render_images;  ///< Required if there are image targets.
  /// Optional. Replaces `render_images` for a still image whose continuation failed.
  ImageRenderer render_failed_images;
  AnimationRenderer render_animation;  ///< Required for targets that support video.
  VideoRenderer render_video;          ///< Required for targets that support video.
  FrameSink* extra_sink = nullptr;     ///< Optional. It follows the image sink.

  /// Whether a frame is processed even if `--every` would skip it.
  std::function<bool(const io::Record&)> is_required = [](const io::Record&) { return false; };
  InputFilter* filter = nullptr;  ///< Optional.

  Settings settings;
  std::vector<std::string> labels;  ///< All labels that the records can have.
  model::LandmarkSchema landmarks;
  std::map<std::string, double> confident_scores;  ///< For the `TrackOptions` of a blur.
  std::vector<std::string> protected_files;  ///< Files that are read besides the inputs, such as models.
};

class Batch {
 public:
  /// Construct it before any thread starts. Throws `bad_argument`.
  Batch(BatchOptions options, Console& console);

  ThreadPool& pool() { return pool_; }
  io::FileWriter& files() { return files_; }

  ExitCode run(const BatchJob& job);

  /// Summed over threads.
  double decode_seconds() const { return decode_seconds_; }

 private:
  class Run;

  void register_inputs(const BatchJob& job);

  BatchOptions options_;
  Console& console_;
  io::FileWriter files_;
  LabelSink label_sink_{options_.label_directories, files_, options_.overwrite};
  Interruption interruption_{files_};
  ThreadPool pool_;
  double decode_seconds_ = 0;
};

}  // namespace detect::app
