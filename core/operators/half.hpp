// HALF: the step from one octave of a Gaussian pyramid to the next.
#pragma once

#include "core/operators/border.hpp"

namespace detect::operators {

inline int half_length(int length) {
  return (length + 1) / 2;
}

inline Size half_size(Size size) {
  return {half_length(size.width), half_length(size.height)};
}

/// Output pixel i is centred on input pixel `2 * i + half_phase(length)`, so the last pixel is always a
/// centre.
inline int half_phase(int length) {
  return 1 - length % 2;
}

/// The 5x5 binomial blur at one pixel, truncated.
uint8_t gaussian_at(ImageView source, int x, int y, Border border);

/// `target` has `half_size` of the source, which is gray.
void half(ImageView source, View<uint8_t> target, Border border = {});

}  // namespace detect::operators
