#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>
#include <utility>

#include "core/image/bytes.hpp"
#include "core/io/video/frame_fitter.hpp"
#include "core/io/video/writer.hpp"

namespace detect::io {
namespace {

/// Returns the frame's layout if ffmpeg reads it, and otherwise 4:4:4.
PlaneLayout select_y4m_layout(const VideoFrame& frame) {
  PlaneLayout layout = frame.layout;
  const bool is_411 = layout.shift_x == 2 && layout.shift_y == 0 && layout.depth == 8;
  if (!is_411 && (layout.shift_x > 1 || layout.shift_y > layout.shift_x)) layout.shift_x = layout.shift_y = 0;
  return layout;
}

std::string format_color_space(const PlaneLayout& layout, VideoColors::Siting siting) {
  if (layout.count == 1) return layout.depth == 8 ? "mono" : std::format("mono{}", layout.depth);
  std::string family = layout.shift_y == 1   ? "420"
                       : layout.shift_x == 2 ? "411"
                       : layout.shift_x == 1 ? "422"
                                             : "444";
  if (layout.depth > 8) return std::format("{}p{}", family, layout.depth);
  if (family != "420") return family;
  return siting == VideoColors::left ? "420mpeg2" : siting == VideoColors::top_left ? "420paldv" : "420jpeg";
}

/// ffmpeg reads only 96 bytes of a header, and the average of a variable rate can take 20.
std::string format_ratio(Ratio ratio) {
  constexpr int kMaxTerm = 1'000'000;
  if (std::max(ratio.numerator, ratio.denominator) >= kMaxTerm)
    ratio = {static_cast<int>(std::clamp<double>(std::round(1000 * ratio.value()), 1, kMaxTerm)), 1000};
  const int divisor = std::gcd(ratio.numerator, ratio.denominator);
  return std::format("{}:{}", ratio.numerator / divisor, ratio.denominator / divisor);
}

Ratio select_y4m_rate(const VideoFrame& first) {
  if (first.summary) return first.summary->constant_rate;
  // An animation's rate is that of its first frame, and later frames may be shorter.
  constexpr double kMinAnimationRate = 10;
  const Timing& timing = first.timing;
  return timing.duration > 1 && timing.rate.value() < kMinAnimationRate ? Ratio{25, 1} : timing.rate;
}

class Y4mWriter : public VideoWriter {
 public:
  Y4mWriter(std::function<void(std::string_view)> write, const VideoFrame& first, std::string_view note)
      : write_(std::move(write)),
        fitter_(first, select_y4m_layout(first)),
        summary_(first.summary),
        rate_(select_y4m_rate(first)),
        origin_(first.timing.start) {
    const char* const field_order = first.field_order == FieldOrder::progressive ? "p"
                                    : first.field_order == FieldOrder::top_first ? "t"
                                                                                 : "b";
    const FrameGeometry& geometry = fitter_.get_geometry();
    write_(std::format("YUV4MPEG2 W{} H{} F{} I{} A{} C{} XCOLORRANGE={}{}{}\n", geometry.size.width,
                       geometry.size.height, format_ratio(rate_), field_order,
                       format_ratio(geometry.pixel_aspect),
                       format_color_space(fitter_.get_layout(), first.colors.siting),
                       first.colors.is_full_range ? "FULL" : "LIMITED", note.empty() ? "" : " ", note));
  }

  void add(const VideoFrame& frame) override {
    const int64_t repeat_count = count_repeats(frame.timing);
    const auto write_planes = [&](const auto& planes) {
      for (int64_t index = 0; index < repeat_count; ++index) {
        write_("FRAME\n");
        for (const auto& plane : planes) write_(as_text(plane.bytes().data(), plane.bytes().size()));
      }
    };
    std::visit(write_planes, fitter_.fit_frame(frame));
  }

  std::vector<std::string> finish() override {
    std::vector<std::string> warnings = fitter_.list_warnings();
    if (dropped_count_ > 0) {
      warnings.push_back(
          std::format("{} frames were dropped to keep the constant Y4M rate of {:g} per second",
                      dropped_count_, rate_.value()));
    }
    if (has_shortened_frame_)
      warnings.push_back(std::format("a frame's duration was shortened to {} seconds", kMaxFrameSeconds));
    if (!summary_) return warnings;
    for (const std::string& content : summary_->extra_content)
      warnings.push_back(std::format("Y4M cannot store {}; name a .mkv or .mp4 file", content));
    return warnings;
  }

 private:
  /// Limits the output that one wrong timestamp can cause.
  static constexpr int kMaxFrameSeconds = 600;
  /// A frame without a slot of its own is written late by up to this time, and is otherwise dropped.
  static constexpr double kMaxDelaySeconds = 0.05;

  /// Returns the number of slots from the current position to the frame's end.
  int64_t count_repeats(const Timing& timing) {
    const double slots_per_tick = timing.time_base.value() * rate_.value();
    const double start = static_cast<double>(timing.start - origin_) * slots_per_tick;
    const double end = start + static_cast<double>(timing.duration) * slots_per_tick;
    const bool is_late = next_slot_ - start > std::max(kMaxDelaySeconds * rate_.value(), 0.5);
    const double slot_count = std::max(std::round(end) - next_slot_, is_late ? 0.0 : 1.0);
    const double max_slot_count = std::ceil(kMaxFrameSeconds * rate_.value());
    next_slot_ += slot_count;
    dropped_count_ += slot_count == 0 ? 1 : 0;
    has_shortened_frame_ |= slot_count > max_slot_count;
    return static_cast<int64_t>(std::min(slot_count, max_slot_count));
  }

  std::function<void(std::string_view)> write_;
  video::FrameFitter fitter_;
  std::shared_ptr<const StreamSummary> summary_;
  Ratio rate_;
  int64_t origin_;
  double next_slot_ = 0;
  int64_t dropped_count_ = 0;
  bool has_shortened_frame_ = false;
};

}  // namespace

std::unique_ptr<VideoWriter> make_y4m_writer(std::function<void(std::string_view)> write,
                                             const VideoFrame& first, std::string_view note) {
  return std::make_unique<Y4mWriter>(std::move(write), first, note);
}

}  // namespace detect::io
