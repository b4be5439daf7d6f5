#include "core/io/video/hevc_cross_check.hpp"

#include <functional>
#include <new>
#include <string>
#include <string_view>

#include "core/image/bytes.hpp"
#include "core/io/video/hevc_slices.hpp"

namespace detect::io::video {

HevcCrossCheck::HevcCrossCheck(const AVStream& stream)
    : decoder_(own(av().codec_alloc_context3(av().codec_find_decoder(AV_CODEC_ID_HEVC)))) {
  if (av().codec_parameters_to_context(decoder_.get(), stream.codecpar) < 0) throw std::bad_alloc();
  decoder_->apply_cropping = 0;
  // FFmpeg uses the entry points only with slice threads.
  decoder_->thread_type = FF_THREAD_SLICE;
  decoder_->thread_count = 2;
  // The main decoder has accepted the same parameters.
  if (av().codec_open2(decoder_.get(), decoder_->codec, nullptr) < 0) throw std::bad_alloc();
  // The rows are decoded in order on the calling thread, so that the result is deterministic.
  decoder_->execute2 = av().codec_default_execute2;
}

void HevcCrossCheck::add_packet(const AVPacket* packet) {
  if (has_mismatch_) return;
  Owned<AVPacket> padded;
  if (packet) {
    const std::string bytes = pad_slices(as_text(packet->data, packet->size),
                                         as_text(decoder_->extradata, decoder_->extradata_size));
    if (bytes.empty()) return;
    padded = make_packet(bytes);
    if (av().packet_copy_props(padded.get(), packet) < 0) throw std::bad_alloc();
  }
  // Any other error is the main decoder's to report.
  if (av().codec_send_packet(decoder_.get(), padded.get()) == AVERROR(ENOMEM)) throw std::bad_alloc();
  const Owned<AVFrame> frame = own(av().frame_alloc());
  while (av().codec_receive_frame(decoder_.get(), frame.get()) >= 0)
    own_digests_.push_back(compute_digest(*frame));
  if (!packet) av().codec_flush_buffers(decoder_.get());
  compare_digests();
}

void HevcCrossCheck::add_frame(const AVFrame& frame) {
  if (has_mismatch_) return;
  main_digests_.push_back(compute_digest(frame));
  compare_digests();
}

HevcCrossCheck::FrameDigest HevcCrossCheck::compute_digest(const AVFrame& frame) {
  const int row_size = frame.width * get_pixel_format(frame).comp[0].step;
  size_t hash = 0;
  for (int y = 0; y < frame.height; ++y) {
    const std::string_view row = as_text(frame.data[0] + ptrdiff_t{y} * frame.linesize[0], row_size);
    hash = 31 * hash + std::hash<std::string_view>()(row);
  }
  return {frame.pts, hash};
}

void HevcCrossCheck::compare_digests() {
  while (!main_digests_.empty() && !own_digests_.empty()) {
    const FrameDigest main = main_digests_.front();
    const FrameDigest own = own_digests_.front();
    has_mismatch_ |= main.pts == own.pts && main.luma_hash != own.luma_hash;
    // A frame that only one decoder returns is skipped.
    if (main.pts <= own.pts) main_digests_.pop_front();
    if (own.pts <= main.pts) own_digests_.pop_front();
  }
}

}  // namespace detect::io::video
