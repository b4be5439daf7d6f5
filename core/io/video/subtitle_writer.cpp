#include <algorithm>
#include <format>

#include "core/image/bytes.hpp"
#include "core/io/video/track_writer.hpp"

namespace detect::io::video {
namespace {

bool supports_subtitle_codec(const Muxer& muxer, AVCodecID codec) {
  if (muxer.is_mp4_family()) return codec == AV_CODEC_ID_MOV_TEXT;
  if (muxer.get_container() == Container::webm) return codec == AV_CODEC_ID_WEBVTT;
  return codec == AV_CODEC_ID_SUBRIP || codec == AV_CODEC_ID_ASS || codec == AV_CODEC_ID_WEBVTT ||
         codec == AV_CODEC_ID_DVD_SUBTITLE || codec == AV_CODEC_ID_DVB_SUBTITLE ||
         codec == AV_CODEC_ID_HDMV_PGS_SUBTITLE;
}

Owned<AVCodecContext> configure_subtitle_encoder(const Muxer& muxer, const AVCodecContext& decoder) {
  Owned<AVCodecContext> encoder = make_encoder(muxer.is_mp4_family()                      ? "mov_text"
                                               : muxer.get_container() == Container::webm ? "webvtt"
                                                                                          : "subrip");
  encoder->time_base = {1, 1000};
  // The header has the styles, and must end in a null byte.
  encoder->subtitle_header = static_cast<uint8_t*>(av().mallocz(decoder.subtitle_header_size + 1));
  if (!encoder->subtitle_header) throw std::bad_alloc();
  encoder->subtitle_header_size = decoder.subtitle_header_size;
  std::copy_n(decoder.subtitle_header, decoder.subtitle_header_size, encoder->subtitle_header);
  return encoder;
}

class SubtitleWriter : public TrackWriter {
 public:
  /// With a null `decoder`, the packets are copied.
  SubtitleWriter(Muxer& muxer, const SourceTrack& track, Owned<AVCodecContext> decoder)
      : muxer_(muxer),
        stream_index_(track.stream_index),
        time_base_(track.time_base),
        decoder_(std::move(decoder)),
        encoder_(decoder_ ? configure_subtitle_encoder(muxer, *decoder_) : nullptr),
        stream_(encoder_ ? muxer.add_stream(*encoder_) : muxer.add_stream(*track.parameters, time_base_)) {}

  AVStream& get_stream() const override { return stream_; }

  void add_packet(const AVPacket& packet) override {
    Owned<AVPacket> output = own(av().packet_clone(&packet));
    if (decoder_) output = transcode_packet(*output);
    if (!output) return;
    // Cues may start together, but MP4 shows one at a time, and needs increasing timestamps.
    output->pts = output->dts = std::max(av().rescale_q(packet.pts, time_base_, stream_.time_base), min_pts_);
    output->duration = av().rescale_q(packet.duration, time_base_, stream_.time_base);
    has_loss_ |= muxer_.is_mp4_family() && output->pts < end_pts_;
    end_pts_ = av_sat_add64(output->pts, output->duration);
    min_pts_ = av_sat_add64(output->pts, muxer_.is_mp4_family() ? 1 : 0);
    muxer_.write(stream_, *output, stream_.time_base);
  }

  std::vector<std::string> finish() override {
    if (!has_loss_) return {};
    return {std::format("some subtitles of stream {} are damaged or overlap, and were left out or shortened",
                        stream_index_)};
  }

 private:
  /// Returns null for an empty or damaged cue.
  Owned<AVPacket> transcode_packet(AVPacket& packet) {
    constexpr int kMaxCueBytes = 64 << 10;
    AVSubtitle subtitle{};
    const Owned<AVSubtitle> subtitle_content(&subtitle);
    int has_subtitle = 0;
    has_loss_ |= av().codec_decode_subtitle2(decoder_.get(), &subtitle, &has_subtitle, &packet) < 0;
    if (has_subtitle == 0 || subtitle.num_rects == 0) return nullptr;
    std::vector<uint8_t> bytes(kMaxCueBytes);
    const int size = av().codec_encode_subtitle(encoder_.get(), bytes.data(), kMaxCueBytes, &subtitle);
    has_loss_ |= size < 0;
    if (size <= 0) return nullptr;
    Owned<AVPacket> output = make_packet(as_text(bytes.data(), size));
    output->flags |= AV_PKT_FLAG_KEY;
    return output;
  }

  Muxer& muxer_;
  int stream_index_;
  AVRational time_base_;
  Owned<AVCodecContext> decoder_;
  Owned<AVCodecContext> encoder_;
  AVStream& stream_;
  int64_t min_pts_ = 0;
  int64_t end_pts_ = 0;
  bool has_loss_ = false;
};

}  // namespace

std::unique_ptr<TrackWriter> make_subtitle_writer(Muxer& muxer, const SourceTrack& track) {
  const AVCodecID codec = track.parameters->codec_id;
  if (supports_subtitle_codec(muxer, codec)) return std::make_unique<SubtitleWriter>(muxer, track, nullptr);
  const AVCodecDescriptor* descriptor = av().codec_descriptor_get(codec);
  if (!descriptor || (descriptor->props & AV_CODEC_PROP_TEXT_SUB) == 0) return nullptr;
  Owned<AVCodecContext> decoder = open_decoder(*track.parameters, track.time_base);
  return decoder ? std::make_unique<SubtitleWriter>(muxer, track, std::move(decoder)) : nullptr;
}

}  // namespace detect::io::video
