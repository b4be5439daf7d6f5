#include "core/io/video/stream_scan.hpp"

#include <algorithm>
#include <cmath>

#include "core/io/video/frame_converter.hpp"
#include "core/io/video/video_decoder.hpp"

namespace detect::io::video {
namespace {

class VideoScanner {
 public:
  VideoScanner(const PacketReader& reader, const DecodeOptions& options)
      : time_base_(av_q2d(reader.get_video_stream().time_base)),
        decoder_(reader, options, 1),
        converter_(reader, options) {}

  void add_packet(const AVPacket& packet, StreamScan& scan) {
    const int64_t timestamp = packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts;
    if (timestamp != AV_NOPTS_VALUE && (packet.flags & AV_PKT_FLAG_DISCARD) == 0)
      scan.frame_times.push_back(time_base_ * static_cast<double>(timestamp));
    if (should_decode(packet)) measure_frame(packet, scan);
  }

 private:
  /// In a run of key frames, as in ProRes, a larger frame shows in the packet size.
  bool should_decode(const AVPacket& packet) {
    constexpr double kMinGrowth = 1.25;
    if ((packet.flags & AV_PKT_FLAG_KEY) == 0) {
      decoded_packet_size_ = 0;
      return false;
    }
    if (packet.size < kMinGrowth * decoded_packet_size_) {
      decoded_packet_size_ = std::min(decoded_packet_size_, packet.size);
      return false;
    }
    decoded_packet_size_ = packet.size;
    return true;
  }

  void measure_frame(const AVPacket& packet, StreamScan& scan) {
    for (const AVPacket* input : {&packet, static_cast<const AVPacket*>(nullptr)}) {
      decoder_.send_packet(input);
      while (const Owned<AVFrame> frame = decoder_.receive_frame()) {
        try {
          const FrameGeometry geometry = converter_.compute_geometry(*frame);
          if (!scan.largest_frame || geometry.size.area() > scan.largest_frame->size.area())
            scan.largest_frame = geometry;
        } catch (const Error&) {
          // The frame exceeds the size limit, and gets its error record in the second pass.
        }
      }
    }
    decoder_.reset();
  }

  double time_base_;
  VideoDecoder decoder_;
  FrameConverter converter_;
  int decoded_packet_size_ = 0;
};

class AudioScanner {
 public:
  void add_packet(const AVStream& stream, const AVPacket& packet, AudioScan& scan) {
    constexpr double kMaxGapSeconds = 0.04;
    if ((packet.flags & AV_PKT_FLAG_DISCARD) != 0) return;
    if (!scan.parameters && !has_audio_format(*stream.codecpar)) probe_parameters(stream, packet, scan);
    const double time_base = av_q2d(stream.time_base);
    const double start =
        packet.pts == AV_NOPTS_VALUE ? end_time_.value_or(0) : time_base * static_cast<double>(packet.pts);
    if (end_time_ && (!has_duration_ || std::abs(start - *end_time_) > kMaxGapSeconds))
      scan.is_contiguous = false;
    has_duration_ = packet.duration > 0;
    end_time_ = start + time_base * static_cast<double>(packet.duration);
  }

 private:
  /// FFmpeg probes only the streams that are near the start of the file.
  void probe_parameters(const AVStream& stream, const AVPacket& packet, AudioScan& scan) {
    constexpr int kMaxAttemptCount = 100;
    if (++attempt_count_ > kMaxAttemptCount) return;
    if (!decoder_) decoder_ = open_decoder(*stream.codecpar, stream.time_base);
    if (!decoder_ || av().codec_send_packet(decoder_.get(), &packet) < 0 ||
        av().codec_receive_frame(decoder_.get(), own(av().frame_alloc()).get()) < 0) {
      return;
    }
    scan.parameters = get_parameters(*decoder_);
  }

  Owned<AVCodecContext> decoder_;
  int attempt_count_ = 0;
  std::optional<double> end_time_;
  bool has_duration_ = false;
};

}  // namespace

StreamScan scan_streams(PacketReader& reader, const DecodeOptions& options) {
  StreamScan scan;
  VideoScanner video_scanner(reader, options);
  std::map<int, AudioScanner> audio_scanners;
  while (const Owned<AVPacket> packet = reader.read_packet()) {
    const AVStream& stream = *reader.get_demuxer().get_streams()[packet->stream_index];
    if (&stream == &reader.get_video_stream()) video_scanner.add_packet(*packet, scan);
    if (stream.codecpar->codec_type == AVMEDIA_TYPE_AUDIO)
      audio_scanners[stream.index].add_packet(stream, *packet, scan.audio[stream.index]);
  }
  std::ranges::sort(scan.frame_times);
  return scan;
}

}  // namespace detect::io::video
