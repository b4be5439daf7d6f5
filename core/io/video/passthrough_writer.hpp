#pragma once

#include <map>

#include "core/io/video/track_writer.hpp"

namespace detect::io::video {

/// Writes all of a copy but its frames. Each call throws `write_failed`.
class PassthroughWriter {
 public:
  /// `muxer` must outlive the writer, and must not have started. `anonymizes` is as in `EncodeOptions`.
  PassthroughWriter(Muxer& muxer, AVStream& video_stream, const SourceHeader& header, bool anonymizes);

  /// Whether the frames must keep their output times, to stay synchronized with other content.
  bool has_timed_content() const { return !tracks_.empty() || has_chapters_; }
  void add_packet(const AVPacket& packet);
  /// Returns a warning for each property of the source that the copy lacks.
  std::vector<std::string> finish();

 private:
  void add_track(const SourceTrack& track, std::unique_ptr<TrackWriter> writer);
  void add_text(Muxer& muxer, const SourceHeader& header, bool anonymizes);
  void add_layout(const Muxer& muxer, AVStream& video_stream, const SourceHeader& header);

  std::map<int, std::unique_ptr<TrackWriter>> tracks_;  ///< By the source's stream index.
  bool has_chapters_ = false;
  std::vector<std::string> warnings_;
};

}  // namespace detect::io::video
