#include "core/tracking/shot_detector.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace detect::tracking {
namespace {

constexpr int kGridSize = FrameSignature::kSize;
constexpr int kGridCellCount = kGridSize * kGridSize;
using Cells = Thumbnail<kGridSize>;

/// Unrelated frames have a residual of 0.5 or more, and fast motion seldom reaches 0.35.
constexpr double kMinCutResidual = 0.4;
/// Motion changes many frames in a row. A cut exceeds the previous frame's residual by this much.
constexpr double kMinResidualIncrease = 0.2;
/// Frames that are further apart, as in a slide show, are compared without that rule.
constexpr double kMaxMotionSeconds = 0.3;
/// A screen recorder, or a camera in low light, repeats each frame for up to this time.
constexpr double kMaxRepeatSeconds = 0.15;

/// Frames between two cuts that span more than this are a shot, and not a flash.
constexpr double kMaxFlashSeconds = 0.15;

/// The indices of the cells that are not black in both frames. Letterbox bars and unlit backgrounds are equal
/// in different shots.
std::vector<int> find_lit_cells(const Cells& a, const Cells& b) {
  constexpr float kMaxBlackLevel = 24;
  constexpr float kBlackRangeFraction = 0.02F;
  const auto [min_a, max_a] = std::ranges::minmax(a);
  const auto [min_b, max_b] = std::ranges::minmax(b);
  const float black = std::min(min_a, min_b);
  const float threshold =
      std::min(black + kBlackRangeFraction * (std::max(max_a, max_b) - black), kMaxBlackLevel);
  std::vector<int> indices;
  for (int i = 0; i < kGridCellCount; ++i) {
    if (std::max(a[i], b[i]) > threshold) indices.push_back(i);
  }
  return indices;
}

struct NormalizedCells {
  Cells cells{};  ///< Zero mean and unit deviation in the lit cells, and zero in the others.
  double deviation = 0;
};

NormalizedCells normalize_contrast(const Cells& cells, const std::vector<int>& lit_cells) {
  constexpr double kNoiseDeviation = 1;
  double sum = 0, square_sum = 0;
  for (const int i : lit_cells) {
    sum += cells[i];
    square_sum += 1.0 * cells[i] * cells[i];
  }
  const auto count = static_cast<double>(lit_cells.size());
  const double mean = sum / count;
  NormalizedCells result = {.deviation =
                                std::sqrt(std::max(0.0, square_sum / count - mean * mean)) + kNoiseDeviation};
  for (const int i : lit_cells) result.cells[i] = static_cast<float>((cells[i] - mean) / result.deviation);
  return result;
}

/// Whether two fifths of the lit cells are unchanged. An object that enters or leaves is then no cut.
bool has_static_background(const Cells& a, const Cells& b, const std::vector<int>& lit_cells,
                           double deviation) {
  constexpr double kMaxRelativeChange = 0.1;
  const auto is_static = [&](int i) { return std::abs(a[i] - b[i]) < kMaxRelativeChange * deviation; };
  return 5 * std::ranges::count_if(lit_cells, is_static) >= 2 * std::ssize(lit_cells);
}

constexpr int kBlockSize = 8;

double compute_block_difference(const Cells& a, const Cells& b, int left, int top, int dx, int dy) {
  float sum = 0;
  for (int y = top; y < top + kBlockSize; ++y) {
    const float* row = &b[std::clamp(y + dy, 0, kGridSize - 1) * kGridSize];
    for (int x = left; x < left + kBlockSize; ++x)
      sum += std::abs(a[y * kGridSize + x] - row[std::clamp(x + dx, 0, kGridSize - 1)]);
  }
  return sum;
}

/// The sum of absolute differences after each block of `a` is moved to its best match in `b`.
double match_blocks(const Cells& a, const Cells& b) {
  constexpr int kSearchRadius = 4;
  double total = 0;
  for (int top = 0; top < kGridSize; top += kBlockSize) {
    for (int left = 0; left < kGridSize; left += kBlockSize) {
      double best = std::numeric_limits<double>::infinity();
      for (int dy = -kSearchRadius; dy <= kSearchRadius; ++dy) {
        for (int dx = -kSearchRadius; dx <= kSearchRadius; ++dx)
          best = std::min(best, compute_block_difference(a, b, left, top, dx, dy));
      }
      total += best;
    }
  }
  return total;
}

/// A recorded call changes its resolution within a shot, but not its aspect ratio.
bool have_same_aspect_ratio(Size a, Size b) {
  return std::abs(1.0 * a.width * b.height / a.height / b.width - 1) < 0.03;
}

/// The mean difference that neither exposure nor motion explains, in standard deviations of the luma.
double compute_residual(const FrameSignature& a, const FrameSignature& b) {
  if (!have_same_aspect_ratio(a.frame_size, b.frame_size)) return 1;
  const std::vector<int> lit_cells = find_lit_cells(a.cells, b.cells);
  if (std::ssize(lit_cells) < kGridCellCount / 10) return 0;
  const NormalizedCells first = normalize_contrast(a.cells, lit_cells);
  const NormalizedCells second = normalize_contrast(b.cells, lit_cells);
  if (has_static_background(a.cells, b.cells, lit_cells, (first.deviation + second.deviation) / 2)) return 0;
  return std::max(match_blocks(first.cells, second.cells), match_blocks(second.cells, first.cells)) /
         static_cast<double>(lit_cells.size());
}

}  // namespace

FrameSignature FrameSignature::from_luma(ImageView luma) {
  return {luma.size, sample_thumbnail<kSize, 6>(luma, to_box(whole(luma.size)))};
}

int64_t ShotDetector::add_frame(double time, ImageView luma) {
  const FrameSignature previous = std::exchange(last_signature_, FrameSignature::from_luma(luma));
  const double previous_time = std::exchange(last_time_, time);
  if (previous.frame_size.empty()) return shot_index_;
  const double residual = compute_residual(previous, last_signature_);
  if (time - last_residual_time_ > kMaxMotionSeconds) last_residual_ = 0;
  const bool is_cut = residual >= std::max(kMinCutResidual, last_residual_ + kMinResidualIncrease);
  if (residual > 0 || time - last_residual_time_ >= kMaxRepeatSeconds) {
    last_residual_ = residual;
    last_residual_time_ = time;
  }

  std::erase_if(ended_shots_, [&](const EndedShot& shot) {
    return time - shot.end_time > timeout_seconds_ ||
           (is_cut && previous_time - shot.end_time > kMaxFlashSeconds);
  });
  const auto resumed = std::ranges::find_if(ended_shots_, [&](const EndedShot& shot) {
    return compute_residual(shot.last_signature, last_signature_) < kMinCutResidual / 2;
  });
  if (resumed != ended_shots_.end()) {
    shot_index_ = resumed->index;
    ended_shots_.erase(resumed, ended_shots_.end());
  } else if (is_cut) {
    ended_shots_.push_back({shot_index_, time, previous});
    shot_index_ = ++cut_count_;
  }
  return shot_index_;
}

}  // namespace detect::tracking
