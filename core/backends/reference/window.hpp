// The reference arithmetic for one window. The other back ends must agree with it.
#pragma once

#include <cmath>
#include <optional>

#include "core/cascade/cascade.hpp"

namespace detect::reference {

/// The factor that normalizes a Haar feature by the window's contrast; nothing for a flat window.
inline std::optional<float> compute_contrast_scale(int64_t area, uint32_t sum, uint32_t sum_of_squares) {
  const int64_t contrast = area * sum_of_squares - int64_t{sum} * sum;
  if (contrast <= 0) return std::nullopt;
  const auto scale = static_cast<float>(1 / std::sqrt(static_cast<double>(contrast)));
  if (static_cast<double>(area) * scale >= 0.1) return std::nullopt;
  return scale;
}

// `sum_rect(rect, tilted)` is the sum of the pixels in a rectangle of the window.

template <class SumRect>
bool haar_goes_left(const cascade::Node& node, float scale, const SumRect& sum_rect) {
  float value = 0;
  for (const auto& [rect, weight] : node.feature.rects) {
    if (weight != 0) value += weight * static_cast<float>(sum_rect(rect, node.feature.tilted));
  }
  return value * scale < node.threshold;
}

template <class SumRect>
bool lbp_goes_left(const cascade::Node& node, const SumRect& sum_rect) {
  const Rect& first = node.feature.rects[0].rect;
  const auto cell = [&](cascade::Corner at) {
    return sum_rect(
        Rect{first.x + at.x * first.width, first.y + at.y * first.height, first.width, first.height}, false);
  };
  const auto center = cell({1, 1});
  unsigned code = 0;
  for (const cascade::Corner neighbor : cascade::kLbpNeighbors) code = 2 * code + (cell(neighbor) >= center);
  return (node.subset[code / 32] >> code % 32 & 1U) != 0;
}

/// The sum of the leaves reached, in the order of the file.
template <class GoesLeft>
double compute_stage_sum(const cascade::Stage& stage, const GoesLeft& goes_left) {
  double sum = 0;
  for (const cascade::Tree& tree : stage.trees) {
    cascade::Branch branch;
    do {
      const cascade::Node& node = tree[branch.node];
      branch = goes_left(node) ? node.left : node.right;
    } while (!branch.is_leaf());
    sum += branch.leaf;
  }
  return sum;
}

template <class SumRect>
bool passes_stage(cascade::FeatureKind kind, const cascade::Stage& stage, float scale,
                  const SumRect& sum_rect) {
  const auto goes_left = [&](const cascade::Node& node) {
    return kind == cascade::FeatureKind::haar ? haar_goes_left(node, scale, sum_rect)
                                              : lbp_goes_left(node, sum_rect);
  };
  return compute_stage_sum(stage, goes_left) >= stage.get_effective_threshold();
}

}  // namespace detect::reference
