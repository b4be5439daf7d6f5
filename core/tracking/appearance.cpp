#include "core/tracking/appearance.hpp"

#include <algorithm>
#include <cmath>

#include "core/tracking/box_math.hpp"

namespace detect::tracking {
namespace {

/// In cells. Detected boxes are not aligned exactly, so patches are compared at each offset up to this.
constexpr int kMaxPatchShift = 2;

/// Between the center of `patch` and `reference`, shifted by `dx`, `dy`.
double compute_correlation(const AppearancePatch& reference, const AppearancePatch& patch, int dx, int dy) {
  constexpr int kEnd = kPatchSize - kMaxPatchShift;
  double sum_a = 0, sum_b = 0, sum_aa = 0, sum_bb = 0, sum_ab = 0;
  for (int y = kMaxPatchShift; y < kEnd; ++y) {
    for (int x = kMaxPatchShift; x < kEnd; ++x) {
      const double a = reference[(y + dy) * kPatchSize + x + dx];
      const double b = patch[y * kPatchSize + x];
      sum_a += a;
      sum_b += b;
      sum_aa += a * a;
      sum_bb += b * b;
      sum_ab += a * b;
    }
  }
  // The noise term makes two flat patches correlate.
  const auto get_covariance = [](double product_sum, double first_sum, double second_sum) {
    constexpr double kCellCount = (kEnd - kMaxPatchShift) * (kEnd - kMaxPatchShift);
    constexpr double kNoiseVariance = 1;
    return (product_sum - first_sum * second_sum / kCellCount) / kCellCount + kNoiseVariance;
  };
  return get_covariance(sum_ab, sum_a, sum_b) /
         std::sqrt(get_covariance(sum_aa, sum_a, sum_a) * get_covariance(sum_bb, sum_b, sum_b));
}

double compute_patch_distance(const AppearancePatch& reference, const AppearancePatch& patch) {
  constexpr double kNegligibleDistance = 0.02;
  double correlation = compute_correlation(reference, patch, 0, 0);
  for (int dy = -kMaxPatchShift; dy <= kMaxPatchShift && 1 - correlation > kNegligibleDistance; ++dy) {
    for (int dx = -kMaxPatchShift; dx <= kMaxPatchShift; ++dx)
      correlation = std::max(correlation, compute_correlation(reference, patch, dx, dy));
  }
  return std::max(0.0, 1 - correlation);
}

}  // namespace

AppearancePatch extract_appearance(ImageView luma, const BoxF& box) {
  return sample_thumbnail<kPatchSize, 3>(luma, pad_box(box, kPatchContextFraction));
}

// The limit is strict: a split track still covers its object, while a merged one names the wrong person.
std::optional<double> AppearanceModel::match(const AppearancePatch& patch, double elapsed_seconds) const {
  constexpr double kBaseLimit = 0.13;
  constexpr double kLimitPerSecond = 0.6;
  constexpr double kMaxElapsedSeconds = 0.35;
  constexpr double kMaxLimit = 0.55;
  const double limit = std::min(
      kBaseLimit + 2 * mean_distance_ + kLimitPerSecond * std::min(elapsed_seconds, kMaxElapsedSeconds),
      kMaxLimit);
  for (const AppearancePatch* reference : {&last_patch_, &mean_patch_}) {
    if (const double distance = compute_patch_distance(*reference, patch); distance <= limit) return distance;
  }
  return std::nullopt;
}

void AppearanceModel::update(const AppearancePatch& patch, double distance, double elapsed_seconds) {
  constexpr double kTimeConstantSeconds = 1;
  constexpr double kDistanceWeight = 0.3;
  const auto weight = static_cast<float>(1 - std::exp(-elapsed_seconds / kTimeConstantSeconds));
  for (size_t i = 0; i < patch.size(); ++i) mean_patch_[i] += weight * (patch[i] - mean_patch_[i]);
  last_patch_ = patch;
  mean_distance_ = std::lerp(mean_distance_, distance, kDistanceWeight);
}

}  // namespace detect::tracking
