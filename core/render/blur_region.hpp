// The geometry of a blur: which pixels it changes, and how much. docs/pictures.md specifies the mask.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/postprocess/detection.hpp"

namespace detect::render {

enum class BlurShape { rectangle, ellipse };

/// Both boxes have integer edges, and may extend beyond the image.
struct BlurRegion {
  /// Columns of the image that the padded box covers.
  struct Part {
    Rect bounds;
    double unwrapped_x = 0;  ///< `bounds.x` in the coordinates of the boxes.
  };

  BoxF box;     ///< Hidden at full strength.
  BoxF padded;  ///< No pixel outside it changes.
  BlurShape shape = BlurShape::rectangle;
  bool wraps = false;  ///< What lies beyond the left or right edge continues at the other one.
  // The samples of its plane for each pixel of the image.
  double x_scale = 1;
  double y_scale = 1;

  /// For a plane with another resolution. Edges are rounded outward.
  BlurRegion scale(double x_factor, double y_factor) const;
  /// From left to right: none if the region is outside the image, and two if it crosses the seam.
  std::vector<Part> list_parts(Size image_size) const;
};

/// Without a `shape`, the label "face" gets an ellipse and all others a rectangle. `wrap_width` is the width
/// of a 360-degree image; the two parts of a box across its seam then become one region. Throws
/// `bad_argument` if `pad_percent` is negative.
std::vector<BlurRegion> compute_blur_regions(std::span<const postprocess::Detection> detections,
                                             double pad_percent, std::optional<BlurShape> shape = {},
                                             std::optional<int> wrap_width = {});

/// The weight of the blurred pixels in a part of a region. No ellipse within a padding of 20% contains the
/// box's corners, so the contours are the roundest superellipses that do.
class BlurMask {
 public:
  BlurMask(const BlurRegion& region, const BlurRegion::Part& part);

  /// The columns from `outer_begin` to `outer_end` have a positive weight, and the inner ones a weight of 1.
  struct RowSpans {
    int outer_begin = 0;
    int inner_begin = 0;
    int inner_end = 0;
    int outer_end = 0;
  };

  // All coordinates are relative to the part.

  RowSpans find_spans(int y) const;
  /// The weights from column `x` on, which lie between an outer and an inner span.
  void compute_edge_weights(int x, int y, std::span<float> weights) const;
  /// Whether any pixel of `area`, which is not empty, has a positive weight.
  bool touches(const Rect& area) const;

 private:
  double inner_radius_ = 1;
  double exponent_ = 2;
  double inner_sum_ = 1;
  // The normalized distances from the center, raised to the exponent. A rectangle has zeros.
  std::vector<double> column_terms_;
  std::vector<double> row_terms_;
  // The indices of the smallest terms.
  int center_column_ = 0;
  int center_row_ = 0;
};

}  // namespace detect::render
