#include "core/io/video/audio_transcoder.hpp"

#include <algorithm>
#include <format>

#include "core/geometry/geometry.hpp"

namespace detect::io::video {
namespace {

void check_transcoding(int result) {
  check_writing(result, "convert the audio", "; name a file of the input's format, or add --mute");
}

/// Mono, 5.1 and 7.1 stay, and all else becomes stereo. FFmpeg's default layout for unlabeled channels would
/// have an LFE channel, which encoders low-pass filter.
int select_channel_count(const AVChannelLayout& layout) {
  const uint64_t mask = layout.order == AV_CHANNEL_ORDER_NATIVE ? layout.u.mask : 0;
  const bool is_surround =
      mask == AV_CH_LAYOUT_5POINT1 || mask == AV_CH_LAYOUT_5POINT1_BACK || mask == AV_CH_LAYOUT_7POINT1;
  return is_surround || layout.nb_channels == 1 ? layout.nb_channels : 2;
}

Owned<AVCodecContext> configure_audio_encoder(const AVCodecParameters& source, Container container) {
  constexpr int64_t kBitRatePerChannel = 96'000;
  const bool is_opus = container == Container::webm;
  const int channel_count = select_channel_count(source.ch_layout);
  Owned<AVCodecContext> encoder = make_encoder(is_opus ? "libopus" : "aac");
  encoder->sample_fmt = is_opus ? AV_SAMPLE_FMT_FLT : AV_SAMPLE_FMT_FLTP;
  encoder->sample_rate = !is_opus && source.sample_rate == 44'100 ? 44'100 : 48'000;
  encoder->time_base = {1, encoder->sample_rate};
  encoder->bit_rate = kBitRatePerChannel * channel_count;
  av().channel_layout_default(&encoder->ch_layout, channel_count);
  return encoder;
}

/// One row for each output channel. The input channels alternate between left and right.
std::vector<double> compute_downmix_matrix(int input_count, int output_count) {
  const int used_count = std::min(output_count, 2);
  std::vector<double> matrix(input_count * output_count);
  for (int input = 0; input < input_count; ++input)
    matrix[input % used_count * input_count + input] = 1.0 / divide_up(input_count, used_count);
  return matrix;
}

/// Whether each channel has a position that FFmpeg's own downmix includes.
bool has_mixable_layout(const AVChannelLayout& layout) {
  constexpr uint64_t kMixedChannels = (AV_CH_SIDE_RIGHT << 1) - 1;
  return layout.order == AV_CHANNEL_ORDER_NATIVE && (layout.u.mask & ~kMixedChannels) == 0;
}

}  // namespace

AudioTranscoder::AudioTranscoder(Muxer& muxer, const SourceTrack& track)
    : muxer_(muxer),
      stream_index_(track.stream_index),
      time_base_(track.time_base),
      decoder_(open_decoder(*track.parameters, time_base_)),
      encoder_(configure_audio_encoder(*track.parameters, muxer.get_container())),
      stream_(muxer.add_stream(*encoder_)),
      queue_(own(av().audio_fifo_alloc(encoder_->sample_fmt, encoder_->ch_layout.nb_channels, 1))) {
  if (!decoder_) check_transcoding(AVERROR_INVALIDDATA);
}

std::vector<std::string> AudioTranscoder::finish() {
  decode_packet(nullptr);
  if (const int remaining_count = av().audio_fifo_size(queue_.get()); remaining_count > 0)
    encode_samples(remaining_count);
  send_frame(nullptr);
  std::vector<std::string> warnings;
  if (max_channel_count_ > encoder_->ch_layout.nb_channels) {
    warnings.push_back(std::format("the {} audio channels of stream {} were mixed down to {}",
                                   max_channel_count_, stream_index_, encoder_->ch_layout.nb_channels));
  }
  if (has_damage_)
    warnings.push_back(std::format("damaged audio of stream {} was replaced with silence", stream_index_));
  return warnings;
}

void AudioTranscoder::decode_packet(const AVPacket* packet) {
  has_damage_ |= av().codec_send_packet(decoder_.get(), packet) < 0;
  const Owned<AVFrame> decoded = own(av().frame_alloc());
  while (av().codec_receive_frame(decoder_.get(), decoded.get()) >= 0) {
    // Without a duration, the packet's timestamp may be a poor estimate.
    if (synchronize(decoded->pts) || !packet || packet->duration <= 0) enqueue_frame(*decoded);
  }
}

/// Fills a gap before `pts`. Returns false if samples with that timestamp would be late, as when the
/// microphone's clock is faster than the camera's.
bool AudioTranscoder::synchronize(int64_t pts) {
  const int sample_rate = encoder_->sample_rate;
  const int tolerance = sample_rate / 25;
  const int max_silence = 60 * sample_rate;  // A longer gap stays a gap in the timestamps.
  if (pts == AV_NOPTS_VALUE) {
    queue_start_ = queue_start_.value_or(0);
    return true;
  }
  const int64_t start =
      av_sat_sub64(av().rescale_q(pts, time_base_, encoder_->time_base), av().audio_fifo_size(queue_.get()));
  int64_t gap = av_sat_sub64(start, queue_start_.value_or(start));
  if (!queue_start_ || gap > max_silence) {
    queue_start_ = start;
  } else if (gap > tolerance) {
    for (; gap > 0; gap -= sample_rate) {
      const Owned<AVFrame> silence = allocate_frame(static_cast<int>(std::min<int64_t>(gap, sample_rate)));
      av().samples_set_silence(silence->data, 0, silence->nb_samples, encoder_->ch_layout.nb_channels,
                               encoder_->sample_fmt);
      enqueue_samples(*silence);
    }
    return true;
  }
  return gap >= -tolerance;
}

void AudioTranscoder::enqueue_frame(AVFrame& decoded) {
  const int channel_count = decoded.ch_layout.nb_channels;
  max_channel_count_ = std::max(max_channel_count_, channel_count);
  if (decoded.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC && channel_count <= 2)
    av().channel_layout_default(&decoded.ch_layout, channel_count);
  const bool needs_matrix = !has_mixable_layout(decoded.ch_layout);
  if (decoded.ch_layout.order != AV_CHANNEL_ORDER_NATIVE && channel_count < 64) {
    // The resampler needs a channel mask, even if it is given a matrix.
    av().channel_layout_uninit(&decoded.ch_layout);
    av().channel_layout_from_mask(&decoded.ch_layout, (uint64_t{1} << channel_count) - 1);
  }
  const Owned<AVFrame> converted = allocate_frame(0);
  // The conversion fails when the format changes, as it does between the programs of a broadcast.
  if (!resampler_ || swr().convert_frame(resampler_.get(), converted.get(), &decoded) < 0) {
    configure_resampler(decoded, needs_matrix);
    check_transcoding(swr().convert_frame(resampler_.get(), converted.get(), &decoded));
  }
  enqueue_samples(*converted);
}

void AudioTranscoder::configure_resampler(const AVFrame& decoded, bool needs_matrix) {
  AVChannelLayout layout = decoded.ch_layout;
  SwrContext* resampler = nullptr;
  check_transcoding(swr().alloc_set_opts2(
      &resampler, &encoder_->ch_layout, encoder_->sample_fmt, encoder_->sample_rate, &layout,
      static_cast<AVSampleFormat>(decoded.format), decoded.sample_rate, 0, nullptr));
  resampler_.reset(resampler);
  check_transcoding(av().opt_set(resampler, "lfe_mix_level", "0.7", 0));
  check_transcoding(av().opt_set(resampler, "rematrix_maxval", "1", 0));  // A float downmix would clip.
  if (needs_matrix) {
    const std::vector<double> matrix =
        compute_downmix_matrix(layout.nb_channels, encoder_->ch_layout.nb_channels);
    check_transcoding(swr().set_matrix(resampler, matrix.data(), layout.nb_channels));
  }
  check_transcoding(swr().init(resampler));
}

void AudioTranscoder::enqueue_samples(const AVFrame& frame) {
  if (frame.nb_samples == 0) return;
  check_transcoding(
      av().audio_fifo_write(queue_.get(), reinterpret_cast<void**>(frame.extended_data), frame.nb_samples));
  while (av().audio_fifo_size(queue_.get()) >= encoder_->frame_size) encode_samples(encoder_->frame_size);
}

void AudioTranscoder::encode_samples(int sample_count) {
  const Owned<AVFrame> frame = allocate_frame(sample_count);
  frame->pts = queue_start_.value();
  queue_start_ = av_sat_add64(frame->pts, sample_count);
  check_transcoding(av().audio_fifo_read(queue_.get(), reinterpret_cast<void**>(frame->data), sample_count));
  send_frame(frame.get());
}

void AudioTranscoder::send_frame(const AVFrame* frame) {
  check_transcoding(av().codec_send_frame(encoder_.get(), frame));
  while (const Owned<AVPacket> packet = receive_packet(*encoder_))
    muxer_.write(stream_, *packet, encoder_->time_base);
}

/// In the encoder's format. With a `sample_count` of 0 it has no buffer.
Owned<AVFrame> AudioTranscoder::allocate_frame(int sample_count) const {
  Owned<AVFrame> frame = own(av().frame_alloc());
  frame->format = encoder_->sample_fmt;
  frame->sample_rate = encoder_->sample_rate;
  frame->ch_layout = encoder_->ch_layout;
  frame->nb_samples = sample_count;
  if (sample_count > 0) check_transcoding(av().frame_get_buffer(frame.get(), 0));
  return frame;
}

}  // namespace detect::io::video
