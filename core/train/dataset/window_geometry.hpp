#pragma once

#include <span>

#include "core/io/annotations/label_geometry.hpp"
#include "core/train/options.hpp"

namespace detect::train {

inline constexpr int kMinWindowSize = 6;
inline constexpr int kMaxWindowArea = 10'000;

/// The position and size of the cascade's window relative to an object.
struct WindowGeometry {
  Size window;
  double margin = 1;       ///< The square root of the window's area over the object's.
  double first_scale = 1;  ///< The first scale of a search with the verifier.

  /// Image pixels per window pixel.
  double compute_scale(const BoxF& object) const;
  /// The ideal window for `object`: centered on it, but shifted into the image if it fits.
  BoxF compute_window(const BoxF& object, Size image) const;
};

/// A window with the median aspect ratio of `objects`, small enough for 90% of them. `objects` is not empty.
Size choose_window_size(std::span<const BoxF> objects, double margin);

}  // namespace detect::train
