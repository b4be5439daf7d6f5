// The arithmetic that defines the scaled-classifier search. cl/scaled/scaled_scan.cl must agree with it.
#pragma once

#include <cmath>

#include "core/cascade/cascade.hpp"
#include "core/search/scaling.hpp"

namespace detect::reference {

/// Rounding changes the rectangles' areas, so the first weight is recomputed such that a constant patch has
/// the value 0.
inline cascade::Feature scale_feature(cascade::Feature feature, const search::Scaling& scaling) {
  const double unit = scaling.inverse_area() * (feature.tilted ? 0.5 : 1);
  double other_sum = 0;
  for (size_t k = 1; k < feature.rects.size(); ++k) {
    auto& [rect, weight] = feature.rects[k];
    rect = scaling(rect);
    weight = static_cast<float>(weight * unit);
    other_sum += weight * static_cast<float>(rect.width) * static_cast<float>(rect.height);
  }
  auto& [rect, weight] = feature.rects[0];
  rect = scaling(rect);
  weight = rect.size().empty() ? 0 : static_cast<float>(-other_sum / static_cast<double>(rect.size().area()));
  return feature;
}

/// The standard deviation of a window's inner pixels, by which its nodes' thresholds are multiplied.
inline float compute_deviation(uint64_t sum, uint64_t sum_of_squares, double inverse_area) {
  const double mean = static_cast<double>(sum) * inverse_area;
  const double variance = static_cast<double>(sum_of_squares) * inverse_area - mean * mean;
  return variance < 0 ? 1 : static_cast<float>(std::sqrt(variance));
}

/// As `Stage::get_effective_threshold`, with the larger tolerance of this search.
inline float get_scaled_threshold(const cascade::Stage& stage) {
  return stage.threshold - 1e-4F;
}

}  // namespace detect::reference
