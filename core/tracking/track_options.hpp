#pragma once

#include <map>
#include <string>

namespace detect::tracking {

struct TrackOptions {
  /// The longest gap that a track survives.
  double hold_seconds = 0.5;
  /// For a blur: a track extends by up to `hold_seconds` at both ends, and held boxes include a margin.
  bool covers_uncertainty = false;
  /// If false, detected boxes are reported unchanged.
  bool smooths_boxes = true;
  /// By label, the score below which a detection is weak: it continues a track, but does not confirm one
  /// alone. Every detection of another label has full confidence.
  std::map<std::string, double> confident_scores;
};

}  // namespace detect::tracking
