// Matching of one image's detections to its ground truth, for one class.
#pragma once

#include <span>
#include <vector>

#include "core/evaluation/box_tree.hpp"
#include "core/io/annotations/placing.hpp"

namespace detect::evaluation {

struct ScoredBox {
  BoxF bounds;
  double score = 0;
};

/// The boxes of one class in one image.
struct ClassBoxes {
  io::PlacedBoxes ground_truth;
  std::vector<ScoredBox> detections;  ///< With the user's options.
  std::vector<ScoredBox> with_weak;   ///< With `--min-neighbors 1` and no `--min-score`.
};

enum class MatchResult : uint8_t { true_positive, false_positive, ignored };

struct Matching {
  std::vector<MatchResult> results;     ///< For each detection.
  std::vector<bool> is_object_matched;  ///< For each object.

  /// Whether there is a false positive or a missed object.
  bool has_mistakes() const;
};

class Matcher {
 public:
  explicit Matcher(const io::PlacedBoxes& ground_truth)
      : object_count_(ground_truth.objects.size()),
        objects_(ground_truth.objects),
        ignored_(ground_truth.ignored) {}

  /// COCO's greedy matching. By descending score, each detection takes the unmatched object with the highest
  /// IoU, if that is at least `iou_threshold`. Otherwise it is ignored if that fraction of it lies in an
  /// ignored box.
  Matching match(std::span<const ScoredBox> detections, double iou_threshold) const;
  /// The same for each of `iou_thresholds`, which share most of the work.
  std::vector<Matching> match_each(std::span<const ScoredBox> detections,
                                   std::span<const double> iou_thresholds) const;

 private:
  size_t object_count_;
  BoxTree objects_;
  BoxTree ignored_;
};

}  // namespace detect::evaluation
