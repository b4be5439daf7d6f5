#include "core/io/video/video_decoder.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <string_view>
#include <utility>

#include "core/image/bytes.hpp"
#include "core/io/image/reader.hpp"
#include "core/io/video/hevc_slices.hpp"

namespace detect::io::video {
namespace {

// FFmpeg's HEVC decoder reports nothing when damaged data ends a slice early. So each new frame gets
// sentinels along its right edge, and one that survives decoding marks a block that was never written.
constexpr std::array<uint8_t, 8> kSentinel = {0xC7, 0, 0x19, 0, 0xE3, 0, 0x5B, 0};  // Valid at any depth.

template <class Function>
void for_each_sentinel(const AVFrame& frame, const Function& function) {
  constexpr int kMinBlockSize = 16;
  const ptrdiff_t offset = frame.width * get_pixel_format(frame).comp[0].step - std::ssize(kSentinel);
  for (int y = frame.height - 1; y >= 0 && offset >= 0; y -= kMinBlockSize)
    function(frame.data[0] + ptrdiff_t{y} * frame.linesize[0] + offset);
}

int allocate_with_sentinels(AVCodecContext* context, AVFrame* frame, int flags) {
  const int result = av().codec_default_get_buffer2(context, frame, flags);
  if (result >= 0) for_each_sentinel(*frame, [](uint8_t* bytes) { std::ranges::copy(kSentinel, bytes); });
  return result;
}

bool has_sentinel(const AVFrame& frame) {
  bool is_found = false;
  for_each_sentinel(frame, [&](const uint8_t* bytes) {
    is_found |= std::equal(kSentinel.begin(), kSentinel.end(), bytes);
  });
  return is_found;
}

void enable_hevc_checks(AVCodecContext& context) {
  context.err_recognition |= AV_EF_CRCCHECK;
  context.get_buffer2 = allocate_with_sentinels;
#if LIBAVCODEC_VERSION_MAJOR < 60
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  context.thread_safe_callbacks = 1;
#pragma GCC diagnostic pop
#endif
}

const AVCodec& select_decoder(AVCodecID id, bool has_alpha) {
  // Of the VP8 and VP9 decoders, only libvpx decodes alpha.
  const bool needs_libvpx = has_alpha && (id == AV_CODEC_ID_VP8 || id == AV_CODEC_ID_VP9);
  const AVCodec* decoder =
      needs_libvpx ? av().codec_find_decoder_by_name(id == AV_CODEC_ID_VP8 ? "libvpx" : "libvpx-vp9")
                   : nullptr;
  if (!decoder) decoder = av().codec_find_decoder(id);
  if (decoder) return *decoder;
  fail(ErrorCode::unsupported, "FFmpeg has no decoder for this video ({}); export it as H.264 or ProRes",
       av().codec_get_name(id));
}

}  // namespace

VideoDecoder::VideoDecoder(const PacketReader& reader, const DecodeOptions& options, int thread_count)
    : track_header_(reader.get_demuxer().get_track_header(reader.get_video_stream())),
      start_seconds_(av_q2d(kMicrosecond) * static_cast<double>(reader.get_start_time())),
      declares_alpha_(track_header_.has_alpha_layer ||
                      get_tag(reader.get_video_stream().metadata, "alpha_mode") == "1"),
      awaits_key_frame_(reader.get_demuxer().allows_discontinuities()) {
  const AVStream& stream = reader.get_video_stream();
  const AVCodecParameters& parameters = *stream.codecpar;
  if (track_header_.edits.size() > 1) edit_delay_.reset();
  if (parameters.width > 0 && parameters.height > 0)
    codec::checked_size(ImageFormat::video, parameters.width, parameters.height, options);
  context_ = own(av().codec_alloc_context3(&select_decoder(parameters.codec_id, declares_alpha_)));
  int result = av().codec_parameters_to_context(context_.get(), &parameters);
  context_->pkt_timebase = stream.time_base;
  context_->thread_count = std::min(thread_count, 16);  // More threads only take memory.
  context_->apply_cropping = 0;
  if (parameters.codec_id == AV_CODEC_ID_HEVC) enable_hevc_checks(*context_);
  watch_for_damage(*context_, damage_);
  if (result >= 0) result = av().codec_open2(context_.get(), context_->codec, nullptr);
  check_result(result);
  if (result < 0) fail(ErrorCode::corrupt, "the video's header is damaged; copy it again");
}

void VideoDecoder::enable_cross_check(const AVStream& stream) {
  if (context_->codec_id == AV_CODEC_ID_HEVC) cross_check_.emplace(stream);
}

void VideoDecoder::send_packet(const AVPacket* packet) {
  if (packet) {
    has_edit_ |= (packet->flags & AV_PKT_FLAG_DISCARD) != 0;
    // A capture of a broadcast starts with frames that refer to earlier ones. They are not damage.
    if ((packet->flags & AV_PKT_FLAG_KEY) != 0) awaits_key_frame_ = false;
    if (awaits_key_frame_) return;
    if (context_->codec_id == AV_CODEC_ID_HEVC &&
        has_zero_filled_slice(as_text(packet->data, packet->size),
                              as_text(context_->extradata, context_->extradata_size))) {
      damage_.is_damaged = true;
    }
    const bool starts_edit = detect_edit_start(*packet);
    if (detect_mpeg_size_change(*packet) || starts_edit) restart_packet_ = own(av().packet_clone(packet));
  }
  submit_packet(restart_packet_ ? nullptr : packet);
}

void VideoDecoder::submit_packet(const AVPacket* packet) {
  if (cross_check_) cross_check_->add_packet(packet);
  check_result(av().codec_send_packet(context_.get(), packet));
}

Owned<AVFrame> VideoDecoder::receive_frame() {
  Owned<AVFrame> frame = own(av().frame_alloc());
  for (int result = 0; (result = av().codec_receive_frame(context_.get(), frame.get())) < 0;) {
    if (result == AVERROR_EOF && restart_packet_) {
      reset();
      edit_delay_.reset();
      submit_packet(std::exchange(restart_packet_, {}).get());
    } else if (result == AVERROR_EOF || result == AVERROR(EAGAIN)) {
      return nullptr;
    } else {
      check_result(result);
    }
  }
  if (frame->decode_error_flags != 0 || (frame->flags & AV_FRAME_FLAG_CORRUPT) != 0 ||
      (context_->codec_id == AV_CODEC_ID_HEVC && has_sentinel(*frame))) {
    damage_.is_damaged = true;
  }
  has_ignored_alpha_ |= declares_alpha_ && (get_pixel_format(*frame).flags & AV_PIX_FMT_FLAG_ALPHA) == 0;
  if (cross_check_) cross_check_->add_frame(*frame);
  align_to_edit(*frame);
  crop_frame(*frame);
  return frame;
}

bool VideoDecoder::has_damage() const {
  return damage_.is_damaged || (damage_.lacks_reference && !has_edit_) ||
         (cross_check_ && cross_check_->has_mismatch());
}

/// Each edit of an edit list starts at a key frame. In an open GOP, that does not reset the decoder's state.
bool VideoDecoder::detect_edit_start(const AVPacket& packet) {
  const int64_t previous_dts = std::exchange(last_dts_, packet.dts);
  return has_edit_ && (packet.flags & AV_PKT_FLAG_KEY) != 0 && packet.dts != AV_NOPTS_VALUE &&
         packet.dts <= previous_dts;
}

/// At a change of size, the MPEG-1 and MPEG-2 decoders drop their delayed frame.
bool VideoDecoder::detect_mpeg_size_change(const AVPacket& packet) {
  using namespace std::string_view_literals;
  constexpr std::string_view kSequenceHeaderCode = "\0\0\1\xB3"sv;
  const bool is_mpeg =
      context_->codec_id == AV_CODEC_ID_MPEG1VIDEO || context_->codec_id == AV_CODEC_ID_MPEG2VIDEO;
  const std::string_view bytes = as_text(packet.data, packet.size);
  if (!is_mpeg || !bytes.starts_with(kSequenceHeaderCode)) return false;
  const uint32_t size_code = big_endian(bytes, kSequenceHeaderCode.size(), 3);
  return std::exchange(mpeg_size_code_, size_code).value_or(size_code) != size_code;
}

void VideoDecoder::check_result(int result) {
  if (result == AVERROR(ENOMEM)) throw std::bad_alloc();
  if (result < 0) damage_.is_damaged = true;
}

/// FFmpeg positions an edit by its first packet in decoding order, so with B-frames it is off by some frames.
void VideoDecoder::align_to_edit(AVFrame& frame) {
  constexpr double kMaxDelaySeconds = 0.5;
  if (frame.best_effort_timestamp == AV_NOPTS_VALUE) return;
  if (!edit_delay_) {
    const double tick_seconds = av_q2d(context_->pkt_timebase);
    const double seconds = start_seconds_ + tick_seconds * static_cast<double>(frame.best_effort_timestamp);
    const Edit* const edit = track_header_.find_edit(seconds);
    const double delay_seconds = edit ? seconds - edit->get_nearest_boundary(seconds) : 0;
    edit_delay_ =
        std::abs(delay_seconds) <= kMaxDelaySeconds ? std::llround(delay_seconds / tick_seconds) : 0;
  }
  frame.best_effort_timestamp = av_sat_sub64(frame.best_effort_timestamp, *edit_delay_);
}

/// Applies the codec's margins, and then the container's.
void VideoDecoder::crop_frame(AVFrame& frame) {
  // Without the flag, FFmpeg keeps columns on the left to keep the rows aligned.
  check_result(av().frame_apply_cropping(&frame, AV_FRAME_CROP_UNALIGNED));
  const CropMargins& crop = track_header_.crop;
  const AVPixFmtDescriptor& format = get_pixel_format(frame);
  const int left = round_up(crop.left, 1 << format.log2_chroma_w);
  const int top = round_up(crop.top, 1 << format.log2_chroma_h);
  if (left + crop.right >= frame.width || top + crop.bottom >= frame.height) return;
  frame.crop_left = left;
  frame.crop_top = top;
  frame.crop_right = crop.right;
  frame.crop_bottom = crop.bottom;
  check_result(av().frame_apply_cropping(&frame, AV_FRAME_CROP_UNALIGNED));
}

}  // namespace detect::io::video
