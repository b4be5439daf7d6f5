#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/search/backend.hpp"

namespace detect::engine {

/// A bound on the size of boxes: in pixels, or as a percentage of the image's shorter side.
struct SizeLimit {
  Size pixels;
  double percent = 0;

  Size on(Size image) const;
};

/// What is not set is left to each cascade: one with a verifier has defaults of its own.
struct DetectionOptions {
  static constexpr double kPlainScaleFactor = 1.1;
  static constexpr int kPlainMinNeighbors = 3;

  search::Pyramid pyramid = search::Pyramid::gaussian;
  std::optional<double> scale_factor;
  std::optional<int> min_neighbors;
  SizeLimit min_size;
  SizeLimit max_size;  ///< Zero for no limit.
  std::optional<Rect> region;
  bool equalize = false;
  int64_t max_candidates = search::Request::kDefaultMaxHits;

  bool mirror = false;
  std::vector<double> angles;  ///< Besides 0.
  bool thorough = false;

  bool largest = false;
  std::optional<double> min_score;
  std::map<std::string, double> min_score_by_label;  ///< For these labels, in place of `min_score`.
  bool landmarks = false;                            ///< Whether detections report their keypoints.
  bool prefer_recall = false;  ///< A miss costs more than a false box, so a verifier's weaker boxes count.

  std::optional<double> get_min_score(const std::string& label) const;
  /// The options that bring in every box which a lower threshold could keep.
  DetectionOptions with_weak_boxes() const;

  /// Throws `bad_argument` for what makes no sense on any image.
  void validate() const;
};

}  // namespace detect::engine
