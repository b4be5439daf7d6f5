// Evaluation by class: which class each annotation and each detection belongs to, and the mean over the
// classes.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/evaluation/evaluator.hpp"

namespace detect::evaluation {

/// The boxes of one image.
struct ImageBoxes {
  std::map<size_t, ClassBoxes> by_class;  ///< By class index. A class may be absent if it has no boxes.
  // A region that is ignored for all classes counts once in these.
  int64_t ignored_count = 0;
  io::BadBoxes bad;
};

/// A detector's output for one image; see `ClassBoxes`.
struct ImageDetections {
  struct Detection {
    std::string label;
    ScoredBox box;
  };

  std::vector<Detection> detections;
  std::vector<Detection> with_weak;
};

class ClassMap {
 public:
  /// Evaluates the chosen class of `ground_truth`, or else every class that has boxes. `detector_labels` are
  /// the labels that detections can have. docs/evaluate.md has the rules by which they are assigned to
  /// classes.
  ClassMap(const io::Labels& ground_truth, const std::set<std::string>& detector_labels);

  std::span<const std::string> class_names() const { return class_names_; }
  /// The detector's labels that belong to a class.
  std::set<std::string> get_assigned_labels() const;

  /// Drops the detections that belong to no class. The arguments and errors are those of `io::place_boxes`.
  ImageBoxes split_by_class(const io::LabelledImage& image, Size size, int orientation,
                            const ImageDetections& detections) const;

  /// The report on `images`, with one for each class if there are several.
  Report evaluate(std::span<const ImageBoxes> images, double iou_threshold) const;

 private:
  std::vector<std::string> class_names_;
  std::map<std::string, size_t> class_by_name_;
  std::map<std::string, size_t> class_by_detector_label_;
};

}  // namespace detect::evaluation
