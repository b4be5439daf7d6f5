#pragma once

#include <optional>

#include "core/io/video/track_writer.hpp"

namespace detect::io::video {

/// Encodes an audio track as AAC, or as Opus in WebM. Gaps become silence, and overlaps are dropped.
class AudioTranscoder : public TrackWriter {
 public:
  AudioTranscoder(Muxer& muxer, const SourceTrack& track);

  AVStream& get_stream() const override { return stream_; }
  void add_packet(const AVPacket& packet) override { decode_packet(&packet); }
  std::vector<std::string> finish() override;

 private:
  void decode_packet(const AVPacket* packet);
  bool synchronize(int64_t pts);
  void configure_resampler(const AVFrame& decoded, bool needs_matrix);
  void enqueue_frame(AVFrame& decoded);
  void enqueue_samples(const AVFrame& frame);
  void encode_samples(int sample_count);
  void send_frame(const AVFrame* frame);
  Owned<AVFrame> allocate_frame(int sample_count) const;

  Muxer& muxer_;
  int stream_index_;
  AVRational time_base_;
  Owned<AVCodecContext> decoder_;
  Owned<AVCodecContext> encoder_;
  AVStream& stream_;
  Owned<AVAudioFifo> queue_;
  Owned<SwrContext> resampler_;
  std::optional<int64_t> queue_start_;  ///< The time of the first queued sample, in samples.
  int max_channel_count_ = 0;
  bool has_damage_ = false;
};

}  // namespace detect::io::video
