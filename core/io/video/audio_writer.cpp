#include <algorithm>
#include <initializer_list>

#include "core/io/video/audio_transcoder.hpp"
#include "core/io/video/track_writer.hpp"

namespace detect::io::video {
namespace {

bool is_among(AVCodecID codec, std::initializer_list<AVCodecID> codecs) {
  return std::ranges::contains(codecs, codec);
}

bool is_pcm(AVCodecID codec) {
  return is_among(codec, {AV_CODEC_ID_PCM_S16LE, AV_CODEC_ID_PCM_S16BE, AV_CODEC_ID_PCM_S24LE,
                          AV_CODEC_ID_PCM_S24BE, AV_CODEC_ID_PCM_S32LE, AV_CODEC_ID_PCM_F32LE});
}

/// Whether players support `codec` in `container`.
bool supports_audio_codec(Container container, AVCodecID codec) {
  const bool is_common = is_among(
      codec, {AV_CODEC_ID_AAC, AV_CODEC_ID_MP3, AV_CODEC_ID_AC3, AV_CODEC_ID_EAC3, AV_CODEC_ID_ALAC});
  const bool is_xiph = is_among(codec, {AV_CODEC_ID_OPUS, AV_CODEC_ID_VORBIS});
  if (container == Container::mp4) return is_common;
  if (container == Container::mov) return is_common || is_pcm(codec);
  if (container == Container::webm) return is_xiph;
  return is_common || is_pcm(codec) || is_xiph || is_among(codec, {AV_CODEC_ID_FLAC, AV_CODEC_ID_DTS});
}

bool can_copy_audio(const SourceTrack& track, const Muxer& muxer) {
  const AVCodecParameters& audio = *track.parameters;
  if (!supports_audio_codec(muxer.get_container(), audio.codec_id)) return false;
  // A transport stream's AAC has a header in each packet, and Matroska needs it in advance.
  if (!muxer.is_mp4_family()) return audio.codec_id != AV_CODEC_ID_AAC || audio.extradata_size > 0;
  // MP4 stores durations, not timestamps, and players close a gap. So it must be filled with silence. PCM
  // has not even durations, and keeps its timing only if the source counts samples too.
  const bool counts_samples = track.time_base.num == 1 && track.time_base.den == audio.sample_rate;
  return track.is_contiguous.value_or(true) && (counts_samples || !is_pcm(audio.codec_id));
}

class AudioCopier : public TrackWriter {
 public:
  AudioCopier(Muxer& muxer, const SourceTrack& track)
      : muxer_(muxer),
        time_base_(track.time_base),
        min_step_(av().rescale_q(1, {1, track.parameters->sample_rate}, time_base_) + 1),
        stream_(muxer.add_stream(*track.parameters, time_base_)) {}

  AVStream& get_stream() const override { return stream_; }

  void add_packet(const AVPacket& packet) override {
    int64_t pts = packet.pts == AV_NOPTS_VALUE ? expected_pts_ : packet.pts;
    if (last_pts_) {
      if (pts < *last_pts_) return;  // That time has its audio already.
      pts = std::max(pts, av_sat_add64(*last_pts_, min_step_));
    }
    last_pts_ = pts;
    expected_pts_ = av_sat_add64(pts, packet.duration);
    const Owned<AVPacket> copy = own(av().packet_clone(&packet));
    copy->pts = copy->dts = pts;
    muxer_.write(stream_, *copy, time_base_);
  }

 private:
  Muxer& muxer_;
  AVRational time_base_;
  int64_t min_step_;  ///< Timestamps must also increase in a time base of one sample.
  AVStream& stream_;
  std::optional<int64_t> last_pts_;
  int64_t expected_pts_ = 0;
};

}  // namespace

std::unique_ptr<TrackWriter> make_audio_writer(Muxer& muxer, const SourceTrack& track) {
  if (can_copy_audio(track, muxer)) return std::make_unique<AudioCopier>(muxer, track);
  return std::make_unique<AudioTranscoder>(muxer, track);
}

}  // namespace detect::io::video
