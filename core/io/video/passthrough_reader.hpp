#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/io/video/passthrough.hpp"
#include "core/io/video/stream_scan.hpp"

namespace detect::io::video {

/// Selects the streams that accompany the frames into a copy, and collects their packets.
class PassthroughReader {
 public:
  /// Selects among the streams that `reader` has so far. `scan` is empty if there was no first pass.
  PassthroughReader(const PacketReader& reader, const StreamScan& scan, const DecodeOptions& options);

  /// Adds the HDR metadata and the 360-degree or stereo layout to the header.
  void read_side_data(const AVStream& stream, const AVFrame& first_frame, int orientation);
  /// After `read_side_data`: whether the left and right edges of the frames meet.
  bool wraps() const { return wraps_; }
  /// The names of the kinds of content in the header, such as "audio".
  std::vector<std::string> list_content() const;
  /// One for each stream that is omitted.
  const std::vector<std::string>& get_warnings() const { return warnings_; }
  /// After the end: one warning for each stream that appeared too late to be selected.
  std::vector<std::string> describe_late_streams(const Demuxer& demuxer) const;

  /// Keeps `packet` if its stream is selected.
  void add_packet(Owned<AVPacket> packet, AVRational time_base);
  /// Returns the header, and the packets since the previous call.
  PassthroughStreams take_streams() { return {header_, std::exchange(packets_, {})}; }

 private:
  void select_stream(const PacketReader& reader, const AVStream& stream, const StreamScan& scan);
  void select_audio(const AVStream& stream, const StreamScan& scan);
  void remove_disabled_audio(const Demuxer& demuxer);
  void read_metadata(const PacketReader& reader);

  bool keeps_audio_;
  bool writes_video_;
  size_t known_stream_count_;
  bool wraps_ = false;
  std::shared_ptr<SourceHeader> header_ = std::make_shared<SourceHeader>();
  std::vector<std::string> warnings_;
  std::set<int> selected_indices_;
  std::set<int> started_indices_;  ///< The streams that have had a packet without the discard flag.
  std::vector<Owned<AVPacket>> packets_;
};

}  // namespace detect::io::video
