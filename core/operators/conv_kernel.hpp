#pragma once

#include <string_view>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::operators {

/// The weights of a correlation: an output is the weighted sum, over `divisor`, plus `bias`.
struct ConvKernel {
  Size size;
  /// Row by row: one for each tap, or one for each tap and channel, interleaved.
  std::vector<float> weights;
  int anchor_x = 0;  ///< The tap that lies on the output pixel.
  int anchor_y = 0;
  float divisor = 1;
  float bias = 0;

  /// With the anchor in the middle, and divided by the sum of the weights unless that is 0.
  static ConvKernel centered(Size size, std::vector<float> weights);
  /// A centred kernel from a name such as "sobel-x", or from rows such as "1,2;3,4". Throws `bad_argument`.
  static ConvKernel parse(std::string_view text);

  bool per_channel() const { return std::ssize(weights) != size.area(); }
  float weight(int x, int y, int channel) const {
    const size_t channels = weights.size() / size.area();
    return weights[(size_t{1} * y * size.width + x) * channels + channel % channels];
  }

  /// Throws `bad_argument` unless it suits an image of so many channels.
  void validate(int channels) const;
};

}  // namespace detect::operators
