#pragma once

#include <deque>

#include "core/io/video/demuxer.hpp"
#include "core/io/video/timeline.hpp"

namespace detect::io::video {

/// Whether it is a video stream, and not a cover image.
bool is_video_stream(const AVStream& stream);

/// Reads the packets of a file's main video stream, and of its audio and subtitles, on one timeline.
class PacketReader {
 public:
  /// `input` is as for `Demuxer`. Also throws `unsupported` if the file has no video stream.
  explicit PacketReader(InputStream& input);

  const Demuxer& get_demuxer() const { return demuxer_; }
  AVStream& get_video_stream() const { return video_stream_; }
  /// The file's timestamp for output time 0, in microseconds.
  int64_t get_start_time() const { return start_time_; }
  bool has_lost_sync() const { return timeline_.has_lost_sync(); }
  /// Whether `stream` accompanies another video of a broadcast, and so has another clock.
  bool is_in_other_program(const AVStream& stream) const;

  /// Returns null at the end. Timestamps are in the stream's time base, and wrong ones are removed.
  Owned<AVPacket> read_packet();

 private:
  struct QueuedPacket {
    Owned<AVPacket> packet;
    PacketTiming timing;
  };

  std::optional<StreamKind> classify_stream(const AVStream& stream) const;
  int64_t find_start_time();
  const PacketTiming* peek_timing(size_t index);

  Demuxer demuxer_;
  AVStream& video_stream_;

  std::deque<QueuedPacket> queue_;
  size_t queued_bytes_ = 0;
  bool is_at_end_ = false;
  int64_t start_time_;
  Timeline timeline_;
};

}  // namespace detect::io::video
