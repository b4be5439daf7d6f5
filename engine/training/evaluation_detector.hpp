#pragma once

#include "core/evaluation/class_map.hpp"
#include "engine/detector.hpp"

namespace detect::engine {

/// Gives a detector's boxes, and those that it gives with `--min-neighbors 1` and no `--min-score`, from one
/// search. With an enclosing model, only the parts count. It is thread-safe.
class EvaluationDetector {
 public:
  /// `detector` must outlive it.
  explicit EvaluationDetector(const Detector& detector)
      : detector_(detector),
        weak_detector_(detector.config(), detector.options().with_weak_boxes(), detector.backend()) {}

  /// The labels that its detections can have.
  std::set<std::string> get_labels() const;

  // As in `Detector`.
  PendingDetection start(const InputImage& image) const { return weak_detector_.start(image); }
  evaluation::ImageDetections finish(const InputImage& image, PendingDetection& pending) const;

 private:
  const Detector& detector_;
  Detector weak_detector_;
};

}  // namespace detect::engine
