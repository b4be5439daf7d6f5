#include "core/evaluation/evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace detect::evaluation {
namespace {

double compute_ratio(int64_t numerator, int64_t denominator) {
  return denominator == 0 ? 0 : static_cast<double>(numerator) / static_cast<double>(denominator);
}

/// Element `index` of NumPy's `linspace(0.5, 0.95, 10)`, which is not always the double nearest to the
/// decimal.
double get_coco_threshold(size_t index) {
  return index == 9 ? 0.95 : 0.5 + static_cast<double>(index) * ((0.95 - 0.5) / 9);
}

SizeRange& find_size_range(std::vector<SizeRange>& ranges, const BoxF& box) {
  const double size = box.empty() ? 0 : std::sqrt(box.area());
  return *std::ranges::find_if(
      ranges, [&](const SizeRange& range) { return !range.max_size || size < *range.max_size; });
}

/// COCO's: the mean, over the recalls 0, 0.01, ..., 1, of the highest precision at that recall or above.
double compute_average_precision(std::span<const OperatingPoint> points) {
  double sum = 0;
  double max_precision = 0;
  auto point = points.rbegin();
  for (int percent = 100; percent >= 0; --percent) {
    // The product is NumPy's, which is not always the double nearest to the decimal.
    for (; point != points.rend() && point->recall >= percent * 0.01; ++point)
      max_precision = std::max(max_precision, point->precision);
    sum += max_precision;
  }
  return sum / 101;
}

/// Detections of equal score have no order, so the recall is interpolated linearly across them.
double interpolate_recall(std::span<const OperatingPoint> curve, int false_positive_count) {
  const auto after =
      std::ranges::upper_bound(curve, false_positive_count, {}, &OperatingPoint::false_positive_count);
  const OperatingPoint before = after == curve.begin() ? OperatingPoint{} : after[-1];
  if (after == curve.end()) return before.recall;
  return std::lerp(before.recall, after->recall,
                   compute_ratio(false_positive_count - before.false_positive_count,
                                 after->false_positive_count - before.false_positive_count));
}

}  // namespace

Evaluator::Evaluator(double iou_threshold) {
  counts_.iou_threshold = iou_threshold;
  for (const int min_size : {0, 16, 32, 64, 128, 256})
    counts_.by_size.push_back({min_size, std::max(16, 2 * min_size)});
  counts_.by_size.back().max_size.reset();
}

void Evaluator::add(const ClassBoxes& boxes) {
  const auto& [ground_truth, detections, with_weak] = boxes;
  ++counts_.image_count;
  counts_.object_count += std::ssize(ground_truth.objects);
  counts_.ignored_count += std::ssize(ground_truth.ignored);
  counts_.bad += ground_truth.bad;

  const Matcher matcher(ground_truth);
  const Matching matching = matcher.match(detections, counts_.iou_threshold);
  for (const auto [object, is_matched] : std::views::zip(ground_truth.objects, matching.is_object_matched)) {
    SizeRange& range = find_size_range(counts_.by_size, object);
    ++range.object_count;
    range.true_positive_count += is_matched ? 1 : 0;
  }
  for (const auto [detection, result] : std::views::zip(detections, matching.results)) {
    if (result == MatchResult::false_positive)
      ++find_size_range(counts_.by_size, detection.bounds).false_positive_count;
    if (result != MatchResult::ignored) detection_scores_.push_back(detection.score);
  }

  const size_t offset = with_weak_.size();
  for (const ScoredBox& detection : with_weak) with_weak_.push_back({detection.score});
  std::array<double, kThresholdCount> thresholds{};
  for (size_t k = 0; k < kThresholdCount; ++k)
    thresholds[k] = k == kUserThresholdIndex ? counts_.iou_threshold : get_coco_threshold(k);
  const std::vector<Matching> weak_matchings = matcher.match_each(with_weak, thresholds);
  for (size_t i = 0; i < with_weak.size(); ++i) {
    for (size_t k = 0; k < kThresholdCount; ++k)
      with_weak_[offset + i].results[k] = weak_matchings[k].results[i];
  }
}

void Evaluator::merge(const Evaluator& other) {
  counts_.image_count += other.counts_.image_count;
  counts_.object_count += other.counts_.object_count;
  counts_.ignored_count += other.counts_.ignored_count;
  counts_.bad += other.counts_.bad;
  for (const auto [range, addend] : std::views::zip(counts_.by_size, other.counts_.by_size)) {
    range.object_count += addend.object_count;
    range.true_positive_count += addend.true_positive_count;
    range.false_positive_count += addend.false_positive_count;
  }
  with_weak_.insert(with_weak_.end(), other.with_weak_.begin(), other.with_weak_.end());
  detection_scores_.insert(detection_scores_.end(), other.detection_scores_.begin(),
                           other.detection_scores_.end());
}

std::vector<OperatingPoint> Evaluator::compute_points(std::span<const MatchedDetection> ranked,
                                                      size_t threshold_index) const {
  std::vector<OperatingPoint> points;
  OperatingPoint point;
  for (const MatchedDetection& detection : ranked) {
    const MatchResult result = detection.results[threshold_index];
    if (result == MatchResult::ignored) continue;
    point.min_score = detection.score;
    ++(result == MatchResult::true_positive ? point.true_positive_count : point.false_positive_count);
    point.precision = compute_ratio(point.true_positive_count, std::ssize(points) + 1);
    point.recall = compute_ratio(point.true_positive_count, counts_.object_count);
    points.push_back(point);
  }
  return points;
}

Report Evaluator::make_report() const {
  Report report = counts_;
  for (const SizeRange& range : report.by_size) {
    report.true_positive_count += range.true_positive_count;
    report.false_positive_count += range.false_positive_count;
  }
  report.precision =
      compute_ratio(report.true_positive_count, report.true_positive_count + report.false_positive_count);
  report.recall = compute_ratio(report.true_positive_count, report.object_count);

  std::vector<MatchedDetection> ranked = with_weak_;
  std::ranges::stable_sort(ranked, {}, [](const MatchedDetection& detection) { return -detection.score; });
  for (size_t k = 0; k < kUserThresholdIndex; ++k)
    report.average_precision_50_95 += compute_average_precision(compute_points(ranked, k));
  report.average_precision_50_95 /= kUserThresholdIndex;

  const std::vector<OperatingPoint> points = compute_points(ranked, kUserThresholdIndex);
  report.average_precision = compute_average_precision(points);
  for (const OperatingPoint& point : points) {
    if (!report.curve.empty() && report.curve.back().min_score == point.min_score) report.curve.pop_back();
    report.curve.push_back(point);
  }
  for (size_t i = 0; i < kFalsePositiveBudgets.size(); ++i)
    report.recall_at[i] = interpolate_recall(report.curve, kFalsePositiveBudgets[i]);
  if (points.empty() || points.back().true_positive_count == 0) return report;

  const OperatingPoint best = std::ranges::max(report.curve, {}, [&](const OperatingPoint& point) {
    return compute_ratio(2 * point.true_positive_count,
                         point.true_positive_count + point.false_positive_count + report.object_count);
  });
  const auto kept_count =
      std::ranges::count_if(detection_scores_, [&](double score) { return score >= best.min_score; });
  report.best = best;
  report.best_needs_weak = kept_count < best.true_positive_count + best.false_positive_count;
  return report;
}

}  // namespace detect::evaluation
