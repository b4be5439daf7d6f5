#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/video/muxer.hpp"
#include "core/io/video/passthrough.hpp"

namespace detect::io::video {

/// Writes one audio or subtitle track of a copy. Each call throws `write_failed`.
class TrackWriter {
 public:
  virtual ~TrackWriter() = default;

  virtual AVStream& get_stream() const = 0;
  virtual void add_packet(const AVPacket& packet) = 0;
  /// Returns a warning for each kind of loss.
  virtual std::vector<std::string> finish() { return {}; }
};

// Both add a stream to `muxer`, which must outlive the writer, and must not have started. Packets are copied
// if the container supports their codec, and are otherwise transcoded.
std::unique_ptr<TrackWriter> make_audio_writer(Muxer& muxer, const SourceTrack& track);
/// Returns null if the container cannot store the subtitles in any form.
std::unique_ptr<TrackWriter> make_subtitle_writer(Muxer& muxer, const SourceTrack& track);

}  // namespace detect::io::video
