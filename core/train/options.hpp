#pragma once

#include <cmath>
#include <cstdint>

#include "core/cascade/cascade.hpp"

namespace detect::train {

enum class Effort : uint8_t { quick, normal, thorough };

/// The user's options. With the dataset, they determine the trained model exactly.
struct Options {
  cascade::FeatureKind features = cascade::FeatureKind::haar;
  Size window;  ///< Empty selects it automatically.
  bool has_verifier = true;
  bool mirror = false;
  double max_angle = 5;  ///< Degrees.
  Effort effort = Effort::normal;
  uint64_t seed = 1;

  /// A window above 24x24 adds training time and little accuracy.
  int64_t get_max_window_area() const { return window.empty() ? int64_t{24} * 24 : window.area(); }
  /// The context to keep around an object of `area`, in pixels. A verifier needs more than a window.
  double compute_crop_margin(double area) const { return (has_verifier ? 0.8 : 0.4) * std::sqrt(area) + 2; }
};

}  // namespace detect::train
