#include "core/evaluation/mistakes.hpp"

#include <format>
#include <ranges>

#include "core/io/annotations/label_geometry.hpp"

namespace detect::evaluation {

MistakeOverlay make_mistake_overlay(const ImageBoxes& boxes, std::span<const std::string> class_names,
                                    double iou_threshold, Size image_size) {
  // The captions and line widths also distinguish them without color.
  constexpr render::Color kMissedColor = {255, 225, 25, 255};
  constexpr render::Color kFalsePositiveColor = {255, 105, 105, 255};
  constexpr render::Color kTruePositiveColor = {60, 230, 90, 255};
  constexpr render::Color kIgnoredColor = {170, 170, 170, 255};

  MistakeOverlay overlay;
  const auto add_outline = [&](const BoxF& box, render::Color color, std::string caption = "") {
    overlay.outlines.push_back({io::pixels_under(box, image_size), color, std::move(caption)});
  };
  for (const auto& [class_index, class_boxes] : boxes.by_class) {
    const io::PlacedBoxes& ground_truth = class_boxes.ground_truth;
    const Matching matching = Matcher(ground_truth).match(class_boxes.detections, iou_threshold);
    overlay.has_mistakes |= matching.has_mistakes();
    const std::string suffix = class_names.size() > 1 ? " " + class_names[class_index] : "";
    const auto results = std::views::zip(class_boxes.detections, matching.results);

    for (const auto [object, is_matched] :
         std::views::zip(ground_truth.objects, matching.is_object_matched)) {
      if (!is_matched) add_outline(object, kMissedColor, "missed" + suffix);
    }
    for (const auto [detection, result] : results) {
      if (result == MatchResult::false_positive)
        add_outline(detection.bounds, kFalsePositiveColor,
                    std::format("false{} {:.2f}", suffix, detection.score));
    }
    for (const auto [detection, result] : results) {
      if (result == MatchResult::true_positive) add_outline(detection.bounds, kTruePositiveColor);
    }
    for (const BoxF& region : ground_truth.ignored) add_outline(region, kIgnoredColor);
  }
  return overlay;
}

}  // namespace detect::evaluation
