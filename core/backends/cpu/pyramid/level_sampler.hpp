#pragma once

#include "core/backends/cpu/common/simd.hpp"

namespace detect::cpu {

/// Resamples regions of levels into a buffer that it reuses.
class LevelSampler {
 public:
  /// `source` is the level's octave. The level's columns may descend. The result is valid until the next
  /// call.
  ImageView resample(const SimdKernels& kernels, ImageView source, const search::Level& level,
                     const Rect& region);

  /// The same for a level whose taps are the octave's own pixels, with the last row and column repeated.
  /// `region` must start within `source`.
  ImageView copy(ImageView source, const Rect& region);

 private:
  View<uint8_t> allocate(Size size);

  std::vector<uint8_t> pixels_;
  search::Level taps_;
};

}  // namespace detect::cpu
