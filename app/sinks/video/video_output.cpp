#include "app/sinks/video/video_output.hpp"

#include <format>

#include "app/cli/console.hpp"
#include "core/io/files/mark.hpp"

namespace detect::app {

template <class Function>
void VideoOutput::add_path_to_errors(const Function& function) const {
  try {
    function();
  } catch (const Error& error) {
    if (!temporary_file_) throw;
    fail(ErrorCode::write_failed, "{} was not written: {}", path_, error.what());
  }
}

VideoOutput::VideoOutput(const ImageTarget& target, const ImageWriter& writer, const pipeline::Frame& first,
                         int threads)
    : target_(&target), image_writer_(&writer) {
  const io::VideoFrame& frame = *first.image.value().video;
  if (target.kind == ImageTarget::standard_output) {
    writer_ = io::make_y4m_writer(print, frame);
    return;
  }
  path_ = writer.get_video_path(target, *first.input);
  source_ = first.input->file;
  writer.check_same_source(path_, *first.input);
  temporary_file_ = writer.files().begin(path_, writer.replace(), first.input->file);
  const io::Container container = io::container_of(path_).value();
  add_path_to_errors([&] {
    writer_ = container == io::Container::y4m
                  ? io::make_y4m_writer(std::bind_front(&AtomicFile::append, temporary_file_), frame,
                                        io::kBlankY4mMark)
                  : io::make_video_encoder(temporary_file_->descriptor(), frame,
                                           {container, io::kBlankVideoMark, target.anonymizes, threads});
  });
}

void VideoOutput::add(const io::VideoFrame& frame) {
  add_path_to_errors([&] { writer_->add(frame); });
}

void VideoOutput::finish(io::Record& last) {
  add_path_to_errors([&] {
    for (std::string& warning : writer_->finish())
      last.warnings.push_back(temporary_file_ ? std::format("{}: {}", path_, warning) : std::move(warning));
    if (temporary_file_) io::fill_in_mark(temporary_file_->descriptor(), source_);
  });
  if (!temporary_file_) return;
  image_writer_->files().commit(*temporary_file_, path_, image_writer_->replace());
  last.written.push_back(path_);
}

}  // namespace detect::app
