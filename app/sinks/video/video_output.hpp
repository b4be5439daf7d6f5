#pragma once

#include <memory>

#include "app/sinks/images/image_writer.hpp"
#include "core/io/video/writer.hpp"

namespace detect::app {

/// The encoder for one target and one input. `finish` commits the file atomically. Each call throws
/// `write_failed`.
class VideoOutput {
 public:
  /// `first` must have a `DecodedImage::video`. `target` and `writer` must outlive this object.
  VideoOutput(const ImageTarget& target, const ImageWriter& writer, const pipeline::Frame& first,
              int threads);

  const ImageTarget& target() const { return *target_; }

  void add(const io::VideoFrame& frame);
  /// Adds the path and the writer's warnings to `last`, the record of the last frame.
  void finish(io::Record& last);

 private:
  template <class Function>
  void add_path_to_errors(const Function& function) const;

  const ImageTarget* target_;
  const ImageWriter* image_writer_;
  std::string path_;
  std::string source_;
  std::shared_ptr<AtomicFile> temporary_file_;  ///< Null for standard output.
  std::unique_ptr<io::VideoWriter> writer_;
};

}  // namespace detect::app
