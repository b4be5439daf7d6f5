// Detection metrics by COCO's rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/evaluation/matching.hpp"

namespace detect::evaluation {

/// The metrics of the detections whose score is at least `min_score`.
struct OperatingPoint {
  double min_score = 0;
  int64_t true_positive_count = 0;
  int64_t false_positive_count = 0;
  double precision = 0;
  double recall = 0;
};

/// The counts of the boxes for which the square root of the area is in [`min_size`, `max_size`).
struct SizeRange {
  int min_size = 0;
  std::optional<int> max_size;
  int64_t object_count = 0;
  int64_t true_positive_count = 0;
  int64_t false_positive_count = 0;
};

/// The false positive counts, over the whole dataset, at which the recall is reported.
constexpr std::array<int, 3> kFalsePositiveBudgets = {10, 31, 65};

/// Ratios are in [0, 1], and 0 if the denominator is.
struct Report {
  std::string class_name;  ///< Set in the elements of `classes`.
  double iou_threshold = 0;
  bool is_from_search = true;  ///< Otherwise the detections come from a file, and no option adds weak ones.
  int64_t image_count = 0;
  int64_t object_count = 0;
  int64_t ignored_count = 0;
  io::BadBoxes bad;

  // Of `ClassBoxes::detections`.
  int64_t true_positive_count = 0;
  int64_t false_positive_count = 0;
  double precision = 0;
  double recall = 0;
  std::vector<SizeRange> by_size;

  // Of `ClassBoxes::with_weak`.
  std::vector<OperatingPoint> curve;  ///< By descending score.
  double average_precision = 0;
  double average_precision_50_95 = 0;  ///< The mean over the IoU thresholds 0.5, 0.55, ..., 0.95.
  std::array<double, kFalsePositiveBudgets.size()> recall_at{};
  std::optional<OperatingPoint> best;  ///< The point with the highest F1, if there is a true positive.
  bool best_needs_weak = false;        ///< Whether `best` includes weak detections.

  /// Empty for a single class. Otherwise the average precisions above are the means over the classes that
  /// have objects, and the other metrics are of all classes' detections together.
  std::vector<Report> classes;
};

/// Accumulates the metrics of one class.
class Evaluator {
 public:
  explicit Evaluator(double iou_threshold = 0.5);

  /// Adds an image. Among equal scores, the detections of earlier images rank first.
  void add(const ClassBoxes& boxes);
  /// Adds the matched detections of `other`, which has the same threshold.
  void merge(const Evaluator& other);

  Report make_report() const;

 private:
  /// COCO's ten IoU thresholds, and then the user's.
  static constexpr size_t kThresholdCount = 11;
  static constexpr size_t kUserThresholdIndex = kThresholdCount - 1;

  struct MatchedDetection {
    double score = 0;
    std::array<MatchResult, kThresholdCount> results{};
  };

  /// An operating point after each detection of `ranked` that is not ignored.
  std::vector<OperatingPoint> compute_points(std::span<const MatchedDetection> ranked,
                                             size_t threshold_index) const;

  Report counts_;
  std::vector<MatchedDetection> with_weak_;
  std::vector<double> detection_scores_;
};

}  // namespace detect::evaluation
