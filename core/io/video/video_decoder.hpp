#pragma once

#include <cstdint>
#include <optional>

#include "core/io/image/decode.hpp"
#include "core/io/video/hevc_cross_check.hpp"
#include "core/io/video/packet_reader.hpp"

namespace detect::io::video {

/// Decodes the main video stream into frames that are cropped for display. It continues after damage.
class VideoDecoder {
 public:
  /// Throws `unsupported`, `corrupt` or `too_large`.
  VideoDecoder(const PacketReader& reader, const DecodeOptions& options, int thread_count);
  VideoDecoder(const VideoDecoder&) = delete;
  VideoDecoder& operator=(const VideoDecoder&) = delete;

  /// Detects more kinds of damage in HEVC, at the cost of a second decoder. Call it before the first packet.
  void enable_cross_check(const AVStream& stream);

  /// Null starts draining. Call it only after `receive_frame` has returned null.
  void send_packet(const AVPacket* packet);
  /// Returns null if the decoder needs a packet, or is drained.
  Owned<AVFrame> receive_frame();
  /// Makes a drained decoder accept packets again.
  void reset() { av().codec_flush_buffers(context_.get()); }

  bool has_damage() const;
  /// Whether the stream has an alpha channel that the decoder ignores.
  bool has_ignored_alpha() const { return has_ignored_alpha_; }

 private:
  void check_result(int result);
  void submit_packet(const AVPacket* packet);
  bool detect_edit_start(const AVPacket& packet);
  bool detect_mpeg_size_change(const AVPacket& packet);
  void align_to_edit(AVFrame& frame);
  void crop_frame(AVFrame& frame);

  const TrackHeader track_header_;
  const double start_seconds_;  ///< The file's time at output time 0.
  const bool declares_alpha_;
  bool awaits_key_frame_;
  bool has_edit_ = false;  ///< The frames before an edit list's cut may lack references, and are discarded.
  bool has_ignored_alpha_ = false;
  std::optional<uint32_t> mpeg_size_code_;  ///< The width and height in the last MPEG sequence header.
  int64_t last_dts_ = AV_NOPTS_VALUE;
  Owned<AVPacket> restart_packet_;         ///< It is submitted once the decoder has been drained and reset.
  std::optional<int64_t> edit_delay_ = 0;  ///< In ticks. Unknown before the first frame of an edit.
  DamageFlags damage_;
  Owned<AVCodecContext> context_;
  std::optional<HevcCrossCheck> cross_check_;
};

}  // namespace detect::io::video
