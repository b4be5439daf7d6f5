// FFmpeg does not report a file that is truncated between two packets. But each container format declares its
// length in some way.
#pragma once

#include <cstdint>
#include <string>

#include "core/io/files/input_stream.hpp"
#include "core/io/video/ffmpeg.hpp"

namespace detect::io::video {

/// Keeps a file's first and last bytes. Of a pipe, only the first few are known.
class TruncationDetector {
 public:
  /// All of `input` stays unread. Throws `unreadable`.
  explicit TruncationDetector(InputStream& input);

  const std::string& get_first_bytes() const { return first_bytes_; }
  /// Whether the file, which has been read to its end at `size`, declares more data than it has.
  bool is_truncated(const AVFormatContext& file, int64_t size) const;

 private:
  bool is_avi_truncated(const AVFormatContext& file, int64_t size) const;
  bool is_asf_truncated(int64_t size) const;
  bool is_ogg_truncated() const;

  std::string first_bytes_;
  std::string last_bytes_;
};

}  // namespace detect::io::video
