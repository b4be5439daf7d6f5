#include <algorithm>
#include <cmath>
#include <format>
#include <iterator>
#include <map>
#include <string>
#include <vector>

#include "core/io/video/frame_fitter.hpp"
#include "core/io/video/muxer.hpp"
#include "core/io/video/passthrough_writer.hpp"
#include "core/io/video/writer.hpp"

namespace detect::io::video {
namespace {

/// Returns x265 parameters, each with a leading colon.
std::string format_hdr_parameters(const SourceHeader& header) {
  const auto to_units = [](double units, AVRational value) { return std::llround(units * av_q2d(value)); };
  const auto format_point = [&](const AVRational* xy) {
    return std::format("({},{})", to_units(50'000, xy[0]), to_units(50'000, xy[1]));
  };
  std::string text;
  if (const auto& display = header.mastering_display;
      display && display->has_primaries && display->has_luminance) {
    text = std::format(":master-display=G{}B{}R{}WP{}L({},{})", format_point(display->display_primaries[1]),
                       format_point(display->display_primaries[2]),
                       format_point(display->display_primaries[0]), format_point(display->white_point),
                       to_units(10'000, display->max_luminance), to_units(10'000, display->min_luminance));
  }
  if (header.content_light)
    text += std::format(":max-cll={},{}", header.content_light->MaxCLL, header.content_light->MaxFALL);
  return text;
}

/// Selects a widely supported codec for the bit depth, at a nearly transparent quality.
Owned<AVCodecContext> select_encoder(const VideoFrame& first, const EncodeOptions& options) {
  const auto create_encoder = [](const char* name, const std::map<std::string, std::string>& settings) {
    Owned<AVCodecContext> encoder = make_encoder(name);
    for (const auto& [setting, value] : settings) {
      check_writing(av().opt_set(encoder->priv_data, setting.c_str(), value.c_str(), 0),
                    std::format("set {} of {}", setting, name));
    }
    return encoder;
  };
  if (options.container == Container::webm)
    return create_encoder("libvpx-vp9",
                          {{"crf", "24"}, {"deadline", "realtime"}, {"cpu-used", "6"}, {"row-mt", "1"}});
  if (first.layout.depth == 8) return create_encoder("libx264", {{"crf", "18"}, {"preset", "veryfast"}});
  return create_encoder(
      "libx265", {{"crf", "18"},
                  {"preset", "superfast"},
                  {"x265-params",
                   std::format("log-level=none:bframes=0:pools={}{}", options.threads,
                               first.passthrough ? format_hdr_parameters(*first.passthrough->header) : "")}});
}

Owned<AVCodecContext> configure_encoder(const VideoFrame& first, const FrameGeometry& geometry,
                                        const EncodeOptions& options) {
  Owned<AVCodecContext> encoder = select_encoder(first, options);
  // H.264 and HEVC cannot have half a sample of chroma.
  const int multiple = options.container == Container::webm ? 1 : 2;
  encoder->width = round_up(geometry.size.width, multiple);
  encoder->height = round_up(geometry.size.height, multiple);
  encoder->pix_fmt = first.layout.depth > 8 ? AV_PIX_FMT_YUV420P10 : AV_PIX_FMT_YUV420P;
  encoder->sample_aspect_ratio = {geometry.pixel_aspect.numerator, geometry.pixel_aspect.denominator};
  encoder->time_base = {first.timing.time_base.numerator, first.timing.time_base.denominator};
  encoder->framerate = {first.timing.rate.numerator, first.timing.rate.denominator};
  encoder->color_primaries = static_cast<AVColorPrimaries>(first.colors.primaries);
  encoder->color_trc = static_cast<AVColorTransferCharacteristic>(first.colors.transfer);
  encoder->colorspace = static_cast<AVColorSpace>(first.colors.matrix);
  encoder->color_range = first.colors.is_full_range ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
  encoder->chroma_sample_location = static_cast<AVChromaLocation>(first.colors.siting);
  // Each field must have whole rows of chroma.
  if (first.field_order != FieldOrder::progressive && encoder->codec_id == AV_CODEC_ID_H264 &&
      encoder->height % 4 == 0) {
    encoder->flags |= AV_CODEC_FLAG_INTERLACED_DCT;
    encoder->field_order = first.field_order == FieldOrder::top_first ? AV_FIELD_TT : AV_FIELD_BB;
  }
  encoder->bit_rate = 0;
  // B-frames would distort the timestamps of a variable frame rate in MP4.
  encoder->max_b_frames = 0;
  encoder->thread_count = std::min(options.threads, 16);
  return encoder;
}

void set_field_order(AVFrame& frame, AVFieldOrder order) {
  if (order != AV_FIELD_TT && order != AV_FIELD_BB) return;
#ifdef AV_FRAME_FLAG_INTERLACED
  frame.flags |= AV_FRAME_FLAG_INTERLACED | (order == AV_FIELD_TT ? AV_FRAME_FLAG_TOP_FIELD_FIRST : 0);
#else
  frame.interlaced_frame = 1;
  frame.top_field_first = order == AV_FIELD_TT;
#endif
}

/// Where `frame` is larger, the last row and column are repeated.
template <class Sample>
void fill_frame(AVFrame& frame, const std::vector<Raster<Sample>>& planes) {
  for (int i = 0; i < 3; ++i) {
    const Raster<Sample>& plane = planes[i];
    const Size size = PlaneLayout().get_plane_size(i, {frame.width, frame.height});
    for (int y = 0; y < size.height; ++y) {
      auto* const row = reinterpret_cast<Sample*>(frame.data[i] + ptrdiff_t{y} * frame.linesize[i]);
      std::copy_n(plane.row(std::min(y, plane.height() - 1)), plane.width(), row);
      row[size.width - 1] = row[plane.width() - 1];
    }
  }
}

/// FFmpeg writes a 360-degree or stereo layout only in the MP4 variant of the format, which QuickTime reads
/// too.
Container select_container(const VideoFrame& first, Container requested) {
  const SourceHeader* header = first.passthrough ? first.passthrough->header.get() : nullptr;
  return requested == Container::mov && header && (header->spherical || header->stereo) ? Container::mp4
                                                                                        : requested;
}

class Encoder : public VideoWriter {
 public:
  Encoder(int descriptor, const VideoFrame& first, const EncodeOptions& options)
      : muxer_(descriptor, select_container(first, options.container)),
        fitter_(first, {.depth = first.layout.depth > 8 ? 10 : 8}),
        encoder_(configure_encoder(first, fitter_.get_geometry(), options)),
        stream_(muxer_.add_stream(*encoder_)) {
    stream_.sample_aspect_ratio = encoder_->sample_aspect_ratio;
    stream_.avg_frame_rate = encoder_->framerate;
    stream_.disposition = AV_DISPOSITION_DEFAULT;
    // Apple's players accept HEVC only with this tag.
    if (encoder_->codec_id == AV_CODEC_ID_HEVC && options.container != Container::matroska)
      stream_.codecpar->codec_tag = MKTAG('h', 'v', 'c', '1');
    if (first.passthrough)
      passthrough_.emplace(muxer_, stream_, *first.passthrough->header, options.anonymizes);
    if (!passthrough_ || !passthrough_->has_timed_content()) origin_ = first.timing.start;
    muxer_.add_tag("comment", options.comment);
    muxer_.start();
  }

  void add(const VideoFrame& frame) override {
    const Owned<AVFrame> output = own(av().frame_alloc());
    output->format = encoder_->pix_fmt;
    output->width = encoder_->width;
    output->height = encoder_->height;
    output->sample_aspect_ratio = encoder_->sample_aspect_ratio;
    output->color_range = encoder_->color_range;
    output->pts = frame.timing.start - origin_;
    set_field_order(*output, encoder_->field_order);
    if (av().frame_get_buffer(output.get(), 0) < 0) throw std::bad_alloc();
    std::visit([&](const auto& planes) { fill_frame(*output, planes); }, fitter_.fit_frame(frame));
    durations_[output->pts] = frame.timing.duration;
    send_frame(output.get());
    if (!frame.passthrough) return;
    for (const Owned<AVPacket>& packet : frame.passthrough->packets) passthrough_.value().add_packet(*packet);
  }

  std::vector<std::string> finish() override {
    send_frame(nullptr);
    std::vector<std::string> warnings = fitter_.list_warnings();
    if (passthrough_) std::ranges::move(passthrough_->finish(), std::back_inserter(warnings));
    muxer_.finish();
    return warnings;
  }

 private:
  void send_frame(const AVFrame* frame) {
    check_encoding(av().codec_send_frame(encoder_.get(), frame), *encoder_);
    while (const Owned<AVPacket> packet = receive_packet(*encoder_)) {
      if (const auto duration = durations_.extract(packet->pts)) packet->duration = duration.mapped();
      muxer_.write(stream_, *packet, encoder_->time_base);
    }
  }

  Muxer muxer_;
  FrameFitter fitter_;
  Owned<AVCodecContext> encoder_;
  AVStream& stream_;
  std::optional<PassthroughWriter> passthrough_;
  int64_t origin_ = 0;
  std::map<int64_t, int64_t> durations_;  ///< Of the frames in the encoder, which drops them. By `pts`.
};

}  // namespace
}  // namespace detect::io::video

std::unique_ptr<detect::io::VideoWriter> detect::io::make_video_encoder(int descriptor,
                                                                        const VideoFrame& first,
                                                                        const EncodeOptions& options) {
  return std::make_unique<video::Encoder>(descriptor, first, options);
}
