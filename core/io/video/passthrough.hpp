// All that a copy can get from its source besides the frames. Anything else cannot reach it: cover images,
// other video streams, attachments, and the data tracks in which cameras log their location.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/io/video/ffmpeg.hpp"

namespace detect::io {
namespace video {

/// An audio or subtitle stream.
struct SourceTrack {
  int stream_index = 0;
  Owned<AVCodecParameters> parameters;
  AVRational time_base{};
  std::string language;
  int disposition = 0;
  std::optional<bool> is_contiguous;  ///< As in `AudioScan`. Unknown for a pipe.
};

struct Chapter {
  int64_t start = 0;  ///< In microseconds of output time, as is `end`.
  int64_t end = 0;
  std::string title;
};

struct SourceHeader {
  std::vector<SourceTrack> audio_tracks;
  bool has_unreadable_audio = false;  ///< The file has audio, but no track in a codec that FFmpeg knows.
  std::vector<SourceTrack> subtitle_tracks;
  std::vector<Chapter> chapters;
  bool keeps_metadata = false;              ///< Otherwise there are no `tags` and no subtitle packets.
  std::map<std::string, std::string> tags;  ///< Unfiltered, with lowercase keys.
  std::optional<AVMasteringDisplayMetadata> mastering_display;
  std::optional<AVContentLightMetadata> content_light;
  std::optional<AVSphericalMapping> spherical;
  std::optional<AVStereo3D> stereo;
};

}  // namespace video

struct PassthroughStreams {
  std::shared_ptr<const video::SourceHeader> header;
  /// The audio and subtitle packets that were read since the previous frame.
  std::vector<video::Owned<AVPacket>> packets;
};

}  // namespace detect::io
