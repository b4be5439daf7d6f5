#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "core/geometry/geometry.hpp"

namespace detect::io::codec {

/// Maps the 16-bit values that an image uses to 8 bits.
struct SampleScale {
  int black_level = 0;
  int shift = 0;
  bool looks_black = false;  ///< Without scaling. Otherwise the image is only dark, or has little contrast.

  uint8_t to_8_bits(int sample) const { return std::clamp((sample - black_level) >> shift, 0, 255); }
};

/// Finds the range of a 16-bit image's samples. Sensors store 8 to 14 bits without scaling them, and some
/// add an offset.
class SampleRange {
 public:
  /// `zero` is the sample for the value 0, which is not black in a signed format.
  SampleRange(Size size, int channel_count, int zero)
      : size_(size), channel_count_(channel_count), zero_(zero) {}

  /// Ignores alpha, defective pixels, and pure white, as in a timestamp that is drawn over the image. It
  /// also ignores the first and last rows, in which cameras store telemetry.
  void add_row(int y, std::span<const uint16_t> row);
  /// Whether `find_scale` returns nothing whatever rows follow.
  bool uses_full_range() const;
  /// Nothing if the samples need no scaling.
  std::optional<SampleScale> find_scale() const;

 private:
  /// From 8 to 16.
  int get_magnitude_bit_count() const;
  /// Of the difference between the largest and the smallest sample.
  int get_span_bit_count() const;

  Size size_;
  int channel_count_;
  int zero_;
  int max_magnitude_ = 0;
  int min_sample_ = UINT16_MAX;
};

}  // namespace detect::io::codec
