// Candidate features for boosting. A window has millions, so they are sampled and not enumerated.
#pragma once

#include "core/cascade/cascade.hpp"
#include "core/train/random.hpp"

namespace detect::train {

enum class FeatureShape : uint8_t {
  edge_x,
  edge_y,
  line_x,
  line_y,
  checkerboard,
  pair,  ///< Two rectangles of equal size at independent positions.
  lbp,
};

/// The parameters by which a feature is sampled and mutated: equal cells in a fixed arrangement.
struct FeaturePattern {
  FeatureShape shape = FeatureShape::lbp;
  Rect cell;              ///< The top-left cell, or the first of a pair.
  cascade::Corner other;  ///< The top-left corner of the second cell of a pair.

  cascade::Feature feature() const;
  bool fits(Size window) const;
};

FeaturePattern sample_pattern(cascade::FeatureKind kind, Size window, Random& random);

/// Changes each coordinate of `pattern` by at most one pixel.
FeaturePattern mutate_pattern(const FeaturePattern& pattern, Size window, Random& random);

}  // namespace detect::train
