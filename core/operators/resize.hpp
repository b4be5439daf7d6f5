// Scaling by nearest or bilinear sampling, with no low-pass filter.
#pragma once

#include <vector>

#include "core/operators/border.hpp"

namespace detect::operators {

enum class Interpolation { bilinear, nearest };
enum class Sampling { center, top_left };

struct ResizeOptions {
  Interpolation interpolation = Interpolation::bilinear;
  Sampling sampling = Sampling::center;
  bool align_corners = false;  ///< Only with `top_left`.
  Border border;

  /// Throws `bad_argument`.
  void validate() const;
};

/// Along one axis, the two source pixels that an output pixel lies between.
struct ResizeTap {
  static constexpr int kOutside = -1;  ///< Stands for the constant border.

  int first = 0;
  int second = 0;
  float weight = 0;  ///< Of the second.
};

/// Along an axis that goes from `from` pixels to `to`, the source pixel nearest to output pixel `x`.
int nearest_index(int x, int from, int to, const ResizeOptions& options);

/// A tap for each output sample along an axis, in a line that interleaves `channels`. They come from whole
/// numbers, and every device uses them, so all agree.
std::vector<ResizeTap> resize_taps(int from, int to, const ResizeOptions& options, int channels = 1);

/// The part of the output that the border promises.
Rect resize_valid(Size from, Size to, const ResizeOptions& options);

/// Scales `source` to the size of `target`. 8-bit results are rounded, halves upward.
void resize(ImageView source, View<uint8_t> target, const ResizeOptions& options = {});
void resize(View<const float> source, View<float> target, const ResizeOptions& options = {});

}  // namespace detect::operators
