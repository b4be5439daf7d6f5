#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry/boxes.hpp"

namespace detect::postprocess {

/// One object in an image, as a record reports it.
struct Detection {
  Rect box;
  std::string label;
  int neighbors = 0;
  double score = 0;               ///< From 0 to 1, rounded to three decimals.
  std::optional<double> angle;    ///< Degrees counter-clockwise, where several angles were searched.
  std::optional<int> parent;      ///< The index of the detection that this one was searched in.
  std::optional<int> track;       ///< The ID of its object in a video, from 1.
  bool held = false;              ///< It was not found in this frame, and its track predicted it.
  std::vector<PointF> landmarks;  ///< The keypoints, if its model has any.

  void translate(int dx, int dy) {
    box.x += dx;
    box.y += dy;
    for (PointF& point : landmarks) point = {point.x + dx, point.y + dy};
  }

  bool operator==(const Detection&) const = default;
};

}  // namespace detect::postprocess
