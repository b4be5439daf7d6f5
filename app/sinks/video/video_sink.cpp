#include "app/sinks/video/video_sink.hpp"

#include <format>

#include "core/io/image/reader.hpp"
#include "core/io/video/frame_rendering.hpp"

namespace detect::app {

void VideoSink::write(pipeline::Frame& frame, SequencePosition position) {
  if (frame.abort_input) return;
  for (const ImageTarget& target : writer_.targets()) {
    if (position.is_first && target.writes_video(frame)) unopened_targets_.push_back(&target);
  }
  if (frame.record.error && !keeps_partial_) discard_files(frame.record);
  try {
    io::codec::within_memory([&] {
      if (frame.image) encode_frame(frame);
      if (!position.is_last) return;
      for (VideoOutput& output : outputs_) output.finish(frame.record);
    });
  } catch (const Error& error) {
    frame.record.error = error;
    frame.abort_input = true;
  }
}

void VideoSink::end_input() {
  unopened_targets_.clear();
  outputs_.clear();
}

void VideoSink::encode_frame(pipeline::Frame& frame) {
  for (const ImageTarget* target : std::exchange(unopened_targets_, {}))
    outputs_.emplace_back(*target, writer_, frame, thread_count_);
  for (VideoOutput& output : outputs_) {
    io::VideoFrame& original = *frame.image.value().video;
    io::VideoFrame rendered = &output == &outputs_.back() ? std::move(original) : io::copy_frame(original);
    // A failed frame may contain undetected faces.
    frame.record.error ? io::fill_black(rendered) : renderer_(output.target(), rendered, frame.record);
    output.add(rendered);
  }
}

/// A file is written completely or not at all. Standard output cannot be rolled back, and continues.
void VideoSink::discard_files(io::Record& failed_record) {
  const auto is_file = [](const ImageTarget* target) { return target->kind != ImageTarget::standard_output; };
  const size_t discarded_count =
      std::erase_if(unopened_targets_, is_file) +
      std::erase_if(outputs_, [&](const VideoOutput& output) { return is_file(&output.target()); });
  if (discarded_count == 0) return;
  const Error& error = failed_record.error.value();
  failed_record.error = Error(
      error.code(),
      std::format("{}; no video was written, but --partial writes one of the good frames", error.what()));
}

}  // namespace detect::app
