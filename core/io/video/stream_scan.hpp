// A first pass over a file, for the properties that a copy's header needs and the file's header lacks.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/io/image/decode.hpp"
#include "core/io/image/video_frame.hpp"
#include "core/io/video/packet_reader.hpp"

namespace detect::io::video {

struct AudioScan {
  Owned<AVCodecParameters> parameters;  ///< From the decoder. Null if the demuxer's are complete.
  bool is_contiguous = true;            ///< Each packet is known to start where the previous one ends.
};

struct StreamScan {
  std::optional<FrameGeometry> largest_frame;
  std::vector<double> frame_times;  ///< In seconds, sorted.
  std::map<int, AudioScan> audio;   ///< By stream index.
};

/// Reads all packets of `reader`, and decodes only key frames.
StreamScan scan_streams(PacketReader& reader, const DecodeOptions& options);

}  // namespace detect::io::video
