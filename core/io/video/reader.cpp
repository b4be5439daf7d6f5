#include "core/io/video/reader.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <iterator>
#include <utility>

#include "core/io/image/reader.hpp"
#include "core/io/image/video_frame.hpp"
#include "core/io/video/constant_rate.hpp"
#include "core/io/video/frame_clock.hpp"
#include "core/io/video/frame_converter.hpp"
#include "core/io/video/passthrough_reader.hpp"
#include "core/io/video/video_decoder.hpp"

namespace detect::io::video {
namespace {

AVRational guess_frame_rate(const PacketReader& reader) {
  return av().guess_frame_rate(&reader.get_demuxer().get_file(), &reader.get_video_stream(), nullptr);
}

/// A browser's recording declares one frame per tick of its time base.
bool is_plausible_rate(AVRational rate, double max_rate = 999) {
  return rate.num > 0 && rate.den > 0 && av_q2d(rate) <= max_rate;
}

AVRational get_average_rate(const PacketReader& reader) {
  for (const AVRational rate : {reader.get_video_stream().avg_frame_rate, guess_frame_rate(reader)}) {
    if (is_plausible_rate(rate)) return rate;
  }
  return {30, 1};
}

std::optional<int64_t> get_timestamp(const AVFrame* frame) {
  constexpr int64_t kMaxTimestamp = int64_t{1} << 58;  // `AV_NOPTS_VALUE` lies beyond it.
  if (!frame || frame->best_effort_timestamp < -kMaxTimestamp || frame->best_effort_timestamp > kMaxTimestamp)
    return std::nullopt;
  return frame->best_effort_timestamp;
}

int64_t get_stated_duration(const AVFrame& frame) {
#if LIBAVUTIL_VERSION_MAJOR < 58
  return frame.pkt_duration;
#else
  return frame.duration;
#endif
}

/// It decodes at least one frame ahead, and so knows each frame's duration, and which is the last.
class VideoFile : public FrameSource {
 public:
  VideoFile(InputStream input, DecodeOptions options)
      : options_(std::move(options)),
        input_(std::move(input)),
        reader_(input_),
        stream_(reader_.get_video_stream()),
        rate_(get_average_rate(reader_)),
        decoder_(reader_, options_, options_.threads),
        clock_(av().rescale_q(1, {1, 1}, stream_.time_base)),
        converter_(reader_, options_),
        passthrough_(select_streams()) {
    if (options_.writes_video) decoder_.enable_cross_check(stream_);
    next_frame_ = take_frame();
    if (!next_frame_.frame) fail_without_frames();
    origin_ = next_frame_.start;
    passthrough_.read_side_data(stream_, *next_frame_.frame,
                                converter_.update_orientation(*next_frame_.frame));
    summary_->extra_content = passthrough_.list_content();
  }

  std::optional<DecodedImage> next() override {
    return codec::within_memory([&]() -> std::optional<DecodedImage> {
      const TimedFrame current = advance();
      return current.frame ? std::optional(convert_frame(current)) : std::nullopt;
    });
  }

  bool skip() override {
    passthrough_.take_streams();
    return codec::within_memory([&] { return advance().frame != nullptr; });
  }

  bool is_numbered() const override { return true; }

 private:
  struct TimedFrame {
    Owned<AVFrame> frame;
    int64_t start = 0;
    int64_t duration = 0;
  };

  /// Also fills `summary_`.
  PassthroughReader select_streams() {
    const Ratio average_rate = {rate_.num, rate_.den};
    if (!options_.writes_video || !input_.can_seek()) {
      const AVRational base_rate = guess_frame_rate(reader_);
      const bool is_higher = is_plausible_rate(base_rate, kMaxConstantRate) && av_cmp_q(base_rate, rate_) > 0;
      summary_->constant_rate = is_higher ? Ratio{base_rate.num, base_rate.den} : average_rate;
      return {reader_, {}, options_};
    }
    PacketReader scan_reader(input_);
    const StreamScan scan = scan_streams(scan_reader, options_);
    summary_->largest_frame = scan.largest_frame;
    summary_->constant_rate = select_constant_rate(scan.frame_times, average_rate);
    return {scan_reader, scan, options_};
  }

  DecodedImage convert_frame(const TimedFrame& current) {
    DecodedImage image = converter_.convert_frame(*current.frame);
    image.wraps = passthrough_.wraps();
    const AVRational time_base = stream_.time_base;
    image.time = std::round(1e6 * av_q2d(time_base) * static_cast<double>(current.start - origin_)) / 1e6;
    if (const int64_t duration = reader_.get_demuxer().get_file().duration; duration > 0)
      image.progress = std::min(1.0, *image.time * AV_TIME_BASE / static_cast<double>(duration));
    if (image.video) {
      image.video->timing = {
          {rate_.num, rate_.den}, {time_base.num, time_base.den}, current.start, current.duration};
      image.video->passthrough = std::make_shared<PassthroughStreams>(passthrough_.take_streams());
      image.video->summary = summary_;
      image.video->wraps = image.wraps;
      if (!options_.keep_planes) add_color(image);
    }
    if (current.start == origin_) image.warnings = passthrough_.get_warnings();
    if (!next_frame_.frame) std::ranges::move(list_final_warnings(), std::back_inserter(image.warnings));
    return image;
  }

  /// They go to the last frame, because the frame at which they arise depends on the thread count.
  std::vector<std::string> list_final_warnings() const {
    std::vector<std::string> warnings = passthrough_.describe_late_streams(reader_.get_demuxer());
    if (reader_.has_lost_sync() || clock_.has_delayed_frames())
      warnings.emplace_back("the timestamps are inconsistent, so audio and video may be out of sync");
    if (options_.writes_video && converter_.has_transparency())
      warnings.emplace_back("the copy has no alpha channel, so transparent pixels are black");
    if (options_.writes_video && decoder_.has_ignored_alpha())
      warnings.emplace_back(
          "FFmpeg cannot decode the alpha channel, so transparent pixels are visible in the copy");
    if (const std::optional<Error> loss = find_data_loss(); loss && options_.partial)
      warnings.push_back(codec::accept_loss(loss->what(), true, options_));
    return warnings;
  }

  /// Throws once, after the last frame, if data was lost.
  TimedFrame advance() {
    if (!next_frame_.frame) {
      const std::optional<Error> loss = find_data_loss();
      if (loss && !options_.partial && !std::exchange(has_reported_loss_, true)) throw Error(*loss);
      return {};
    }
    TimedFrame current = std::exchange(next_frame_, {});
    next_frame_ = take_frame();
    if (next_frame_.frame) current.duration = next_frame_.start - current.start;
    return current;
  }

  TimedFrame take_frame() {
    if (!peek_frame(0)) return {};
    Owned<AVFrame> frame = std::move(decoded_frames_.front());
    decoded_frames_.pop_front();
    int64_t duration = get_stated_duration(*frame);
    if (duration <= 0) duration = av().rescale_q(1, av_inv_q(rate_), stream_.time_base);
    duration = std::clamp<int64_t>(duration, 1, INT32_MAX);
    const int64_t start = clock_.assign_start(get_timestamp(frame.get()), duration,
                                              [&](size_t index) { return get_timestamp(peek_frame(index)); });
    return {std::move(frame), start, duration};
  }

  /// Returns null beyond the last frame.
  const AVFrame* peek_frame(size_t index) {
    while (index >= decoded_frames_.size()) {
      if (Owned<AVFrame> frame = decoder_.receive_frame()) {
        decoded_frames_.push_back(std::move(frame));
      } else if (is_draining_) {
        return nullptr;
      } else {
        feed_decoder();
      }
    }
    return decoded_frames_[index].get();
  }

  void feed_decoder() {
    Owned<AVPacket> packet;
    while ((packet = reader_.read_packet()) && packet->stream_index != stream_.index) {
      const AVRational time_base = reader_.get_demuxer().get_streams()[packet->stream_index]->time_base;
      passthrough_.add_packet(std::move(packet), time_base);
    }
    is_draining_ = !packet;
    decoder_.send_packet(packet.get());
  }

  /// Valid after the last frame.
  std::optional<Error> find_data_loss() const {
    if (std::optional<Error> loss = reader_.get_demuxer().find_data_loss(&stream_)) return loss;
    if (decoder_.has_damage())
      return Error(ErrorCode::corrupt, "some frames of the video are damaged or missing");
    return std::nullopt;
  }

  [[noreturn]] void fail_without_frames() const {
    if (reader_.get_demuxer().is_piped()) {
      fail(ErrorCode::unreadable,
           "no frame came through the pipe; if the video has its index at the end, as most MP4 files do, "
           "name the file");
    }
    throw find_data_loss().value_or(Error(ErrorCode::corrupt, "the video has no frames"));
  }

  const DecodeOptions options_;
  InputStream input_;
  PacketReader reader_;
  AVStream& stream_;
  const AVRational rate_;
  VideoDecoder decoder_;
  FrameClock clock_;
  FrameConverter converter_;
  const std::shared_ptr<StreamSummary> summary_ = std::make_shared<StreamSummary>();
  PassthroughReader passthrough_;

  std::deque<Owned<AVFrame>> decoded_frames_;  ///< The lookahead of `clock_`.
  TimedFrame next_frame_;
  int64_t origin_ = 0;  ///< The start of the first frame.
  bool is_draining_ = false;
  bool has_reported_loss_ = false;
};

}  // namespace
}  // namespace detect::io::video

std::unique_ptr<detect::io::FrameSource> detect::io::open_video(InputStream input, DecodeOptions options) {
  return codec::within_memory(
      [&] { return std::make_unique<video::VideoFile>(std::move(input), std::move(options)); });
}
