// Harris corners of a gray image.
#pragma once

#include <optional>
#include <vector>

#include "core/operators/border.hpp"

namespace detect::operators {

struct HarrisOptions {
  int gradient_size = 3;  ///< 3, 5 or 7.
  int block_size = 3;     ///< 3, 5 or 7.
  float sensitivity = 0.04F;
  /// A corner's score exceeds this or, if there is none, `quality` times the highest score.
  std::optional<float> threshold;
  float quality = 0.01F;
  double min_distance = 5;
  /// Applies to the image, and again to its gradients.
  Border border;

  /// Throws `bad_argument`.
  void validate() const;
};

struct HarrisCorner {
  int x = 0;
  int y = 0;
  float strength = 0;

  bool operator==(const HarrisCorner&) const = default;
};

struct SobelTaps {
  std::vector<int> derivative;
  std::vector<int> smoothing;
};

SobelTaps sobel_taps(int size);

/// The factor that brings scores to the scale of OpenCV's `cornerHarris`.
float harris_norm(const HarrisOptions& options);

/// The scores that the border promises, and the places at which it allows a corner.
Rect harris_valid(Size image, const HarrisOptions& options);
Rect corners_valid(Size image, const HarrisOptions& options);

void harris_scores(ImageView gray, View<float> scores, const HarrisOptions& options);

/// The local maxima among the scores above the threshold.
std::vector<HarrisCorner> harris_maxima(View<const float> scores, const HarrisOptions& options);

/// Sorts by falling strength, then y and x, and drops each corner nearer than `min_distance` to a kept one.
std::vector<HarrisCorner> space_out(std::vector<HarrisCorner> corners, Size image, double min_distance);

}  // namespace detect::operators
