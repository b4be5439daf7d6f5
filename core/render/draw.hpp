// Results drawn on a copy of a gray, RGB or RGBA image. Gray becomes RGB. Lines and letters grow with the
// image, so that they are legible when it is shown whole.
#pragma once

#include "core/image/image.hpp"
#include "core/operators/harris.hpp"
#include "core/postprocess/detection.hpp"
#include "core/render/paint.hpp"

namespace detect::render {

struct Outline {
  Rect box;
  Color color;
  std::string tag;  ///< Without one, the frame is thin.
  std::vector<PointF> dots;
};

/// Where they overlap, earlier ones lie on top.
Image draw_outlines(ImageView color, std::span<const Outline> outlines);

/// A frame for each box, dots on its landmarks, and a tag with its label and score, in a colour that depends
/// only on the label. Where they overlap, earlier ones lie on top.
Image draw_detections(ImageView color, std::span<const postprocess::Detection> detections);
Image16 draw_detections(ImageView16 color, std::span<const postprocess::Detection> detections);

/// A cross on each corner.
Image draw_corners(ImageView color, std::span<const operators::HarrisCorner> corners);
Image16 draw_corners(ImageView16 color, std::span<const operators::HarrisCorner> corners);

}  // namespace detect::render
