#pragma once

#include "core/image/image.hpp"

namespace detect::search {

/// A position between two samples of a row or column, in 256ths. Kernels read it as a uint.
struct Tap {
  uint32_t position = 0;

  int first() const { return static_cast<int>(position >> 8); }
  /// The same as `first` where it has no weight, so that it is never past the end.
  int second() const { return static_cast<int>((position + 255) >> 8); }
  /// The second sample's share, of 256.
  int weight() const { return static_cast<int>(position & 255); }
};

/// The longest side that a tap can address.
inline constexpr int kMaxImageSide = (1 << 24) - 1;

/// The bilinear sample of OpenCV's INTER_LINEAR_EXACT: it rounds once, at the end.
inline uint8_t sample(ImageView image, Tap x, Tap y) {
  const auto along = [&](const uint8_t* row) {
    return (256 - x.weight()) * row[x.first()] + x.weight() * row[x.second()];
  };
  return ((256 - y.weight()) * along(image.row(y.first())) + y.weight() * along(image.row(y.second())) +
          32768) >>
         16;
}

}  // namespace detect::search
