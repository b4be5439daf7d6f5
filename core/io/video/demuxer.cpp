#include "core/io/video/demuxer.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string_view>
#include <utility>

#include "core/image/bytes.hpp"
#include "core/image/format.hpp"

namespace detect::io::video {
namespace {

/// The formats that contain their media data. Playlists and the like refer to other files, or to URLs.
constexpr const char* kFormatWhitelist =
    "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,dv,ivf,nut,h264,hevc,mpegvideo,m4v";

int refuse_to_open(AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
  return AVERROR(EPERM);
}

}  // namespace

Demuxer::Demuxer(InputStream& input)
    : input_(input),
      truncation_detector_(input_),
      size_(input_.can_seek() ? static_cast<int64_t>(input_.size()) : -1),
      io_(make_io(this, read, nullptr, input_.can_seek() ? seek : nullptr)) {
  Owned<AVFormatContext> unopened = own(av().format_alloc_context());
  unopened->pb = io_.get();
  unopened->io_open = refuse_to_open;
  if (av().opt_set(unopened.get(), "format_whitelist", kFormatWhitelist, 0) < 0 ||
      av().opt_set(unopened.get(), "protocol_whitelist", "none", 0) < 0) {
    throw std::bad_alloc();
  }
  AVFormatContext* file = unopened.release();  // FFmpeg frees it on failure.
  if (av().format_open_input(&file, "", nullptr, nullptr) < 0) fail_to_open();
  file_.reset(file);
  if (!has_format("mpegts")) continuity_checker_.reset();
  read_track_headers();
  watch_for_damage(*file, damage_);
  av().format_find_stream_info(file, nullptr);  // After a failure, the decoder may still find the parameters.
}

TrackHeader Demuxer::get_track_header(const AVStream& stream) const {
  return stream.index < std::ssize(track_headers_) ? track_headers_[stream.index] : TrackHeader();
}

Owned<AVPacket> Demuxer::read_packet() {
  while (true) {
    Owned<AVPacket> packet = own(av().packet_alloc());
    if (const int result = av().read_frame(file_.get(), packet.get()); result < 0) {
      if (result == AVERROR(EAGAIN)) continue;
      if (result == AVERROR(ENOMEM)) throw std::bad_alloc();
      if (result != AVERROR_EOF) damage_.is_damaged = true;
      return nullptr;
    }
    if (is_in_empty_edit(*packet)) packet->flags |= AV_PKT_FLAG_DISCARD;
    // Where two transport streams were concatenated, an intact packet has this flag too.
    if ((packet->flags & AV_PKT_FLAG_CORRUPT) == 0 || allows_discontinuities()) return packet;
    damage_.is_damaged = true;
  }
}

std::optional<Error> Demuxer::find_data_loss(const AVStream* video_stream) const {
  if (read_error_) return read_error_;
  if (truncation_detector_.is_truncated(*file_, is_piped() ? position_ : size_))
    return Error(ErrorCode::corrupt, "the file ends before the video does");
  if (damage_.is_damaged) return Error(ErrorCode::corrupt, "the video is truncated or damaged");
  if (video_stream && continuity_checker_ && continuity_checker_->has_lost_packets(video_stream->id))
    return Error(ErrorCode::corrupt, "the video is damaged: the transport stream has lost packets");
  return std::nullopt;
}

int Demuxer::read(void* self, uint8_t* bytes, int count) {
  Demuxer& demuxer = *static_cast<Demuxer*>(self);
  InputStream& input = demuxer.input_;
  try {  // No exception may propagate through C.
    const size_t read_count = input.can_seek() ? input.read_ahead(demuxer.position_, std::span(bytes, count))
                                               : input.read({bytes, input.peek_some(1, count).size()});
    demuxer.inspect_bytes(as_text(bytes, read_count));
    demuxer.position_ += static_cast<int64_t>(read_count);
    return read_count == 0 ? AVERROR_EOF : static_cast<int>(read_count);
  } catch (const std::exception& failure) {
    demuxer.read_error_ = Error(ErrorCode::unreadable, failure.what());
    return AVERROR(EIO);
  }
}

int64_t Demuxer::seek(void* self, int64_t offset, int whence) {
  Demuxer& demuxer = *static_cast<Demuxer*>(self);
  if (whence == AVSEEK_SIZE) return demuxer.size_;
  return whence == SEEK_SET && offset >= 0 ? demuxer.position_ = offset : AVERROR(EINVAL);
}

/// `bytes` start at `position_`. FFmpeg seeks while it probes, so only those that are next in order count.
void Demuxer::inspect_bytes(std::string_view bytes) {
  if (position_ > inspected_size_) return;
  bytes = slice(bytes, inspected_size_ - position_);
  inspected_size_ += std::ssize(bytes);
  if (continuity_checker_) continuity_checker_->append(bytes);
  if (is_piped() && !file_ && piped_header_.size() < kMaxHeaderBytes) piped_header_ += bytes;
}

void Demuxer::read_track_headers() {
  const std::string piped_header = std::move(piped_header_);
  const ByteReader read_bytes = [&](uint64_t offset, size_t count) {
    if (is_piped()) return std::string(slice(piped_header, offset, count));
    if (std::cmp_greater_equal(offset, size_)) return std::string();
    std::string bytes(std::min<uint64_t>(count, size_ - offset), '\0');
    bytes.resize(input_.read_ahead(offset, {reinterpret_cast<uint8_t*>(bytes.data()), bytes.size()}));
    return bytes;
  };
  if (has_format("mov")) track_headers_ = read_mp4_track_headers(read_bytes);
  if (has_format("matroska")) track_headers_ = read_matroska_track_headers(read_bytes);
  for (AVStream* stream : get_streams()) {
    if (const std::optional<Ratio> aspect = get_track_header(*stream).pixel_aspect)
      stream->sample_aspect_ratio = {aspect->numerator, aspect->denominator};
  }
}

bool Demuxer::is_in_empty_edit(const AVPacket& packet) const {
  if (packet.stream_index >= std::ssize(track_headers_)) return false;

  const double center = av_q2d(get_streams()[packet.stream_index]->time_base) *
                        (static_cast<double>(packet.pts) + static_cast<double>(packet.duration) / 2);
  const Edit* const edit = track_headers_[packet.stream_index].find_edit(center);
  return edit && edit->is_empty;
}

void Demuxer::fail_to_open() const {
  if (read_error_) throw Error(*read_error_);
  const std::string_view start = slice(truncation_detector_.get_first_bytes(), 0, signature_size);
  if (!looks_like_video(start)) fail(ErrorCode::unsupported, "{}", explain_unsupported(start));
  if (slice(start, 4, 4) == "ftyp") {
    fail(ErrorCode::corrupt,
         "the video's index is missing or damaged, as when a recording or a copy breaks off; copy it again");
  }
  fail(ErrorCode::corrupt, "the video's header is truncated or damaged; copy it again");
}

}  // namespace detect::io::video
