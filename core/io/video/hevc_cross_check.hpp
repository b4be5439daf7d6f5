#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/io/video/ffmpeg.hpp"

namespace detect::io::video {

/// Detects damaged HEVC slices, which FFmpeg decodes without an error, by decoding the stream a second time.
/// The second decoder locates each wavefront row by its entry point instead of by the end of the previous
/// row, and has other bytes after each slice. Neither changes the frames of an intact stream.
class HevcCrossCheck {
 public:
  /// Throws `std::bad_alloc`.
  explicit HevcCrossCheck(const AVStream& stream);

  /// Takes each packet that the main decoder gets. Null drains and resets the decoder.
  void add_packet(const AVPacket* packet);
  /// Takes each frame of the main decoder, before it is cropped.
  void add_frame(const AVFrame& frame);

  bool has_mismatch() const { return has_mismatch_; }

 private:
  struct FrameDigest {
    int64_t pts;
    size_t luma_hash;
  };

  static FrameDigest compute_digest(const AVFrame& frame);
  void compare_digests();

  Owned<AVCodecContext> decoder_;
  std::deque<FrameDigest> main_digests_;
  std::deque<FrameDigest> own_digests_;
  bool has_mismatch_ = false;
};

}  // namespace detect::io::video
