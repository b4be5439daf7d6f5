#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/image/video_frame.hpp"
#include "core/io/video/container.hpp"

namespace detect::io {

/// Writes frames as a video. Its size and colors come from the `first` frame, which must then be added like
/// any other. Each call throws `write_failed`.
class VideoWriter {
 public:
  virtual ~VideoWriter() = default;

  virtual void add(const VideoFrame& frame) = 0;
  /// Requires at least one frame. Returns a warning for each property of the source that the video lacks.
  virtual std::vector<std::string> finish() = 0;
};

/// Y4M has no timestamps, so frames are repeated to keep their times. `note` is an optional header field.
std::unique_ptr<VideoWriter> make_y4m_writer(std::function<void(std::string_view)> write,
                                             const VideoFrame& first, std::string_view note = "");

struct EncodeOptions {
  Container container = Container::mp4;  ///< Not Y4M.
  std::string comment;
  /// Omits subtitles, chapters, and the tags that could identify a person or a location.
  bool anonymizes = false;
  int threads = 1;
};

/// Into an empty file that is open for reading and writing, and outlives the writer. The video has the times
/// and the audio of its frames.
std::unique_ptr<VideoWriter> make_video_encoder(int descriptor, const VideoFrame& first,
                                                const EncodeOptions& options);

}  // namespace detect::io
