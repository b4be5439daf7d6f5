#include "app/batch/frame_sequence.hpp"

#include <format>
#include <span>

#include "core/base/memory_limit.hpp"
#include "core/io/video/frame_rendering.hpp"

namespace detect::app {
namespace {

/// The decoder, the detector and the encoder need the other half of the memory.
uint64_t get_max_buffered_bytes() {
  constexpr uint64_t kMaxBytes = 4'500'000'000;  // 360 frames of 4K.
  static const uint64_t max_bytes = std::min(kMaxBytes, get_memory_limit() / 2);
  return max_bytes;
}

uint64_t count_pixel_bytes(const pipeline::Frame& frame) {
  if (!frame.image) return 0;
  const io::DecodedImage& image = *frame.image;
  uint64_t byte_count = image.deep.bytes().size();
  for (const Image* plane : {&image.color, &image.gray, &image.cb, &image.cr})
    byte_count += plane->bytes().size();
  const auto add_planes = [&](const auto& planes) {
    for (const auto& plane : planes) byte_count += plane.bytes().size();
  };
  if (image.video) std::visit(add_planes, image.video->planes);
  return byte_count;
}

}  // namespace

FrameSequence::FrameSequence(const SequenceOptions& options, std::function<void(pipeline::Frame&)> prepare,
                             ThreadPool& pool)
    : options_(options), prepare_(std::move(prepare)), pool_(pool) {
  if (options.tracking) tracker_.emplace(*options.tracking);
  if (options.search_skipped_frame)
    skipped_frame_search_.emplace(options.search_skipped_frame, options.tracking.value());
}

void FrameSequence::push(pipeline::Frame frame) {
  if (skipped_frame_search_) {
    for (pipeline::Frame& completed : skipped_frame_search_->exchange_frame(std::move(frame)))
      append(std::move(completed));
  } else {
    append(std::move(frame));
  }
  if (options_.holds_pixels) check_buffer_size();
}

void FrameSequence::append(pipeline::Frame frame) {
  pipeline::Frame& added = frames_.emplace_back(std::move(frame));
  if (!added.image) return;
  io::DecodedImage& image = *added.image;
  const io::Timing timing = io::Timing::in_milliseconds(elapsed_milliseconds_, image.milliseconds);
  elapsed_milliseconds_ += timing.duration;
  // A frame whose detection failed counts as one without boxes.
  if (tracker_) {
    tracker_->push_frame(image.time.value_or(timing.seconds()), image.gray.view(),
                         added.is_skipped ? std::nullopt : std::optional(std::move(added.record.boxes)));
  }
  if (options_.writes_video && !image.video)
    image.video = std::make_shared<io::VideoFrame>(io::to_video_frame(image, timing));
  for (Image* plane : {&image.gray, &image.cb, &image.cr}) *plane = {};
}

void FrameSequence::check_buffer_size() {
  if (frames_.empty()) return;
  size_t frame_count = frames_.size();
  uint64_t byte_count = frame_count * count_pixel_bytes(frames_.back());
  if (skipped_frame_search_) {
    const std::span<const pipeline::Frame> pending = skipped_frame_search_->get_pending_frames();
    frame_count += pending.size();
    if (!pending.empty()) byte_count += pending.size() * count_pixel_bytes(pending.back());
  }
  if (byte_count <= get_max_buffered_bytes()) return;
  frames_.front().abort_input = true;
  frames_.front().record.error = Error(
      ErrorCode::too_large, std::format("{} frames are waiting in memory for their boxes, which is past "
                                        "the limit of {} MB; lower --hold or --every",
                                        frame_count, get_max_buffered_bytes() / 1'000'000));
}

void FrameSequence::close() {
  if (skipped_frame_search_) {
    for (pipeline::Frame& completed : skipped_frame_search_->exchange_frame({})) append(std::move(completed));
  }
  is_closed_ = true;
  if (tracker_) tracker_->close();
}

std::optional<FrameSequence::Entry> FrameSequence::pop() {
  if (frames_.empty()) return std::nullopt;
  if (frames_.front().abort_input) return Entry{std::move(std::exchange(frames_, {}).front())};
  collect_final_boxes();
  if (prepared_count_ == 0 && (final_count_ >= options_.batch_size || is_closed_))
    prepare_frames(std::min(final_count_, options_.batch_size));
  const bool is_last = frames_.size() == 1;
  if (prepared_count_ == 0 || (is_last && !is_closed_)) return std::nullopt;
  Entry entry = {std::move(frames_.front()), {std::exchange(is_at_start_, false), is_last}};
  frames_.pop_front();
  --final_count_;
  --prepared_count_;
  return entry;
}

void FrameSequence::collect_final_boxes() {
  for (; final_count_ < frames_.size(); ++final_count_) {
    pipeline::Frame& frame = frames_[final_count_];
    if (!tracker_ || !frame.image) continue;
    if (!tracker_->has_final_frame()) return;
    frame.record.boxes = tracker_->pop_frame();
  }
}

void FrameSequence::prepare_frames(size_t count) {
  pool_.parallel_for(count, [&](size_t index) {
    pipeline::Frame& frame = frames_[index];
    if (!frame.record.error) frame.record.attempt([&] { prepare_(frame); });
  });
  prepared_count_ = count;
}

}  // namespace detect::app
