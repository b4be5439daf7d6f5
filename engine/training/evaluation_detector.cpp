#include "engine/training/evaluation_detector.hpp"

namespace detect::engine {

std::set<std::string> EvaluationDetector::get_labels() const {
  std::set<std::string> labels;
  for (const LabelGroup& group : detector_.config().groups) labels.insert(group.label);
  return labels;
}

evaluation::ImageDetections EvaluationDetector::finish(const InputImage& image,
                                                       PendingDetection& pending) const {
  const bool is_nested = !detector_.config().enclosing_groups.empty();
  const auto convert = [&](std::span<const postprocess::Detection> detections) {
    std::vector<evaluation::ImageDetections::Detection> result;
    for (const postprocess::Detection& detection : detections) {
      if (!is_nested || detection.parent)
        result.push_back({detection.label, {to_box(detection.box), detection.score}});
    }
    return result;
  };
  // The options determine the enclosing boxes, so a nested search cannot be shared.
  return {convert(is_nested ? detector_.detect(image) : detector_.finish(pending)),
          convert(weak_detector_.finish(pending))};
}

}  // namespace detect::engine
