#include "core/pipeline/decoder.hpp"

#include <filesystem>
#include <utility>

#include "core/io/image/pages.hpp"
#include "core/io/inputs/passed_over.hpp"
#include "core/io/video/reader.hpp"

namespace detect::pipeline {
namespace {

/// Some video formats have no signature, so the file extension counts too.
bool is_video(io::InputStream& stream, const std::string& name) {
  if (io::codec::peek_format(stream)) return false;
  const std::string_view start = stream.peek(signature_size);
  return looks_like_video(start) || (io::has_video_extension(name) && !start.empty());
}

std::unique_ptr<io::FrameSource> open_source(const io::Input& input, const io::DecodeOptions& options) {
  if (input.problem) throw Error(*input.problem);
  io::InputStream stream = input.origin == io::Input::standard_input ? io::InputStream::standard_input()
                                                                     : io::InputStream::open(input.file);
  if (is_video(stream, input.file)) return io::open_video(std::move(stream), options);
  return io::open_frames(std::move(stream), options);
}

}  // namespace

bool Decoder::next(Frame& frame) {
  io::Record& record = frame.record = {input_.file};
  record.attempt([&] {
    if (!source_) source_ = open_source(input_, options_);
    skip_done_frames();
    if (!has_ended_) frame.image = source_->next();
  });
  if (source_ && source_->is_numbered()) record.frame = frame_index_++;
  if (const std::optional<io::DecodedImage>& image = frame.image) {
    frame.progress = image->progress;
    record.size = image->get_size();
    record.orientation = image->orientation;
    record.warnings = image->warnings;
    if (image->format == ImageFormat::video) record.time = image->time;
  }
  const bool has_frame = frame.image || record.error;
  has_ended_ = !has_frame || !record.frame;
  return has_frame;
}

bool Decoder::is_pipe_input(const io::Input& input) {
  std::error_code ignored;
  return input.origin == io::Input::standard_input ||
         (input.origin == io::Input::named && std::filesystem::is_other(input.file, ignored));
}

void Decoder::skip_done_frames() {
  if (done_range_index_ == input_.done.size() || frame_index_ < input_.done[done_range_index_].first) return;
  for (const int64_t end = input_.done[done_range_index_++].end; frame_index_ < end && !has_ended_;
       ++frame_index_) {
    try {
      has_ended_ = !source_->skip();
    } catch (const Error&) {
      continue;  // This frame has its record already.
    }
  }
}

}  // namespace detect::pipeline
