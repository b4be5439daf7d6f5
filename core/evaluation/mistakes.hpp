#pragma once

#include <vector>

#include "core/evaluation/class_map.hpp"
#include "core/render/draw.hpp"

namespace detect::evaluation {

/// The overlay of `--mistakes` for one image.
struct MistakeOverlay {
  /// Missed objects and false positives have captions. True positives and ignored regions have thin outlines.
  std::vector<render::Outline> outlines;
  bool has_mistakes = false;
};

/// If there are several `class_names`, each caption includes its class.
MistakeOverlay make_mistake_overlay(const ImageBoxes& boxes, std::span<const std::string> class_names,
                                    double iou_threshold, Size image_size);

}  // namespace detect::evaluation
