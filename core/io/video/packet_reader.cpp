#include "core/io/video/packet_reader.hpp"

#include <algorithm>
#include <tuple>

namespace detect::io::video {
namespace {

AVStream& select_video_stream(const Demuxer& demuxer) {
  const auto compute_rank = [](const AVStream* stream) {
    return std::tuple(is_video_stream(*stream), stream->nb_frames != 1,
                      (stream->disposition & AV_DISPOSITION_DEFAULT) != 0,
                      int64_t{stream->codecpar->width} * stream->codecpar->height);
  };
  const std::span<AVStream*> streams = demuxer.get_streams();
  const auto best = std::ranges::max_element(streams, {}, compute_rank);
  if (best != streams.end() && is_video_stream(**best)) return **best;
  if (const std::optional<Error> loss = demuxer.find_data_loss()) throw Error(*loss);
  fail(ErrorCode::unsupported, "this file has no video in it");
}

/// Empty for `AV_NOPTS_VALUE`, and beyond 142 years.
std::optional<int64_t> to_microseconds(int64_t timestamp, AVRational time_base) {
  constexpr int64_t kMaxMicroseconds = int64_t{1} << 52;
  if (timestamp == AV_NOPTS_VALUE) return std::nullopt;
  const int64_t microseconds = av().rescale_q(timestamp, time_base, kMicrosecond);
  if (microseconds < -kMaxMicroseconds || microseconds > kMaxMicroseconds) return std::nullopt;
  return microseconds;
}

PacketTiming get_packet_timing(const AVPacket& packet, StreamKind kind, AVRational time_base) {
  constexpr int64_t kMaxDuration = int64_t{3600} * AV_TIME_BASE;
  // An edit list has removed a discarded packet from the presentation. Only the decoder needs it.
  const bool is_discarded = (packet.flags & AV_PKT_FLAG_DISCARD) != 0;
  const std::optional<int64_t> pts = to_microseconds(packet.pts, time_base);
  return {.stream_index = packet.stream_index,
          .kind = is_discarded ? StreamKind::sparse : kind,
          .dts = kind == StreamKind::video ? to_microseconds(packet.dts, time_base) : pts,
          .pts = pts,
          .duration =
              std::clamp<int64_t>(to_microseconds(packet.duration, time_base).value_or(0), 0, kMaxDuration)};
}

}  // namespace

bool is_video_stream(const AVStream& stream) {
  return stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
         (stream.disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
}

PacketReader::PacketReader(InputStream& input)
    : demuxer_(input),
      video_stream_(select_video_stream(demuxer_)),
      start_time_(find_start_time()),
      timeline_(start_time_, demuxer_.allows_discontinuities()) {
  for (AVStream* stream : demuxer_.get_streams()) {
    if (stream != &video_stream_ && stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO)
      stream->discard = AVDISCARD_ALL;
  }
}

bool PacketReader::is_in_other_program(const AVStream& stream) const {
  const AVFormatContext& file = demuxer_.get_file();
  bool has_other_video = false;
  for (const AVProgram* program : std::span(file.programs, file.nb_programs)) {
    const std::span indices(program->stream_index, program->nb_stream_indexes);
    if (!std::ranges::contains(indices, static_cast<unsigned>(stream.index))) continue;
    if (std::ranges::contains(indices, static_cast<unsigned>(video_stream_.index))) return false;
    has_other_video |=
        std::ranges::any_of(indices, [&](unsigned index) { return is_video_stream(*file.streams[index]); });
  }
  return has_other_video;
}

Owned<AVPacket> PacketReader::read_packet() {
  if (!peek_timing(0)) return nullptr;
  auto [packet, timing] = std::move(queue_.front());
  queue_.pop_front();
  queued_bytes_ -= packet->size;
  const std::optional<int64_t> offset =
      timeline_.map_packet(timing, std::bind_front(&PacketReader::peek_timing, this));
  const AVRational time_base = demuxer_.get_streams()[packet->stream_index]->time_base;
  const auto shift = [&](int64_t timestamp, bool is_valid) {
    return offset && is_valid ? av_sat_add64(timestamp, av().rescale_q(*offset, kMicrosecond, time_base))
                              : AV_NOPTS_VALUE;
  };
  packet->pts = shift(packet->pts, timing.pts.has_value());
  packet->dts = timing.kind == StreamKind::audio
                    ? packet->pts
                    : shift(packet->dts, timing.dts && packet->dts != AV_NOPTS_VALUE);
  return std::move(packet);
}

/// Audio is read even if it is not copied, so that the times of frames do not depend on the options.
std::optional<StreamKind> PacketReader::classify_stream(const AVStream& stream) const {
  if (&stream == &video_stream_) return StreamKind::video;
  if (is_in_other_program(stream)) return std::nullopt;
  if (stream.codecpar->codec_type == AVMEDIA_TYPE_AUDIO) return StreamKind::audio;
  if (stream.codecpar->codec_type == AVMEDIA_TYPE_SUBTITLE) return StreamKind::sparse;
  return std::nullopt;
}

int64_t PacketReader::find_start_time() {
  // In a very short file, FFmpeg may give the video the start time of another stream.
  const PacketTiming* const first = peek_timing(0);
  std::optional<int64_t> min_start = first && first->kind == StreamKind::video ? first->pts : std::nullopt;
  for (const AVStream* stream : demuxer_.get_streams()) {
    const std::optional<int64_t> start = to_microseconds(stream->start_time, stream->time_base);
    if (start && classify_stream(*stream).value_or(StreamKind::sparse) != StreamKind::sparse)
      min_start = std::min(*start, min_start.value_or(*start));
  }
  return std::max<int64_t>(min_start.value_or(0), 0);
}

const PacketTiming* PacketReader::peek_timing(size_t index) {
  constexpr size_t kMaxQueuedCount = 4096;
  constexpr size_t kMaxQueuedBytes = 128 << 20;
  while (index >= queue_.size()) {
    if (is_at_end_ || queue_.size() >= kMaxQueuedCount || queued_bytes_ >= kMaxQueuedBytes) return nullptr;
    Owned<AVPacket> packet = demuxer_.read_packet();
    is_at_end_ = !packet;
    if (!packet || packet->size == 0) continue;
    const AVStream& stream = *demuxer_.get_streams()[packet->stream_index];
    const std::optional<StreamKind> kind = classify_stream(stream);
    if (!kind) continue;
    const PacketTiming timing = get_packet_timing(*packet, *kind, stream.time_base);
    queued_bytes_ += packet->size;
    queue_.push_back({std::move(packet), timing});
  }
  return &queue_[index].timing;
}

}  // namespace detect::io::video
