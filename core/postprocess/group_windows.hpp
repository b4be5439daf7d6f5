// From the windows that passed plain cascades to detections.
#pragma once

#include <vector>

#include "core/postprocess/detection.hpp"

namespace detect::postprocess {

/// The windows of all passes for one label, in the image's coordinates.
struct WindowVotes {
  struct Vote {
    double weight;  ///< A small binary fraction, so that sums are exact in any order.
    double angle;
  };

  std::vector<Rect> boxes;
  std::vector<Vote> votes;  ///< For each box.
};

struct GroupingOptions {
  int min_neighbors = 0;
  double scale_factor = 0;
  double votes_per_neighbor =
      1;                     ///< Divides the votes, so that a score means about the same as after one pass.
  bool is_weighted = false;  ///< Whether the divided votes, too, must reach `min_neighbors`.
  bool has_angles = false;
};

/// The detections have no label yet, are not clipped, and are in no particular order.
std::vector<Detection> group_windows(const WindowVotes& votes, const GroupingOptions& options);

}  // namespace detect::postprocess
