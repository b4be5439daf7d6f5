#pragma once

#include "core/image/image.hpp"

namespace detect::operators {

/// Borrowed images of one shape, evenly spaced in memory. Planar channels count as gray images.
template <class Sample>
struct ImageStack {
  View<Sample> first;
  int count = 1;
  ptrdiff_t stride = 0;  ///< In samples, from one image to the next.

  /// NHWC, with no gaps.
  static ImageStack interleaved(Sample* data, Size size, int channels, int images = 1) {
    return {{data, size, ptrdiff_t{size.width} * channels, channels}, images, size.area() * channels};
  }
  /// NCHW, with no gaps.
  static ImageStack planar(Sample* data, Size size, int channels, int images = 1) {
    return interleaved(data, size, 1, channels * images);
  }

  View<Sample> operator[](int index) const {
    return {first.data + index * stride, first.size, first.stride, first.channels};
  }
  operator ImageStack<const Sample>() const { return {first, count, stride}; }
};

}  // namespace detect::operators
