// The scalar formulas of docs/dense.md. This file is both C++ and OpenCL C, so all back ends share them.
#ifdef __OPENCL_VERSION__
#define DENSE_FUNCTION static inline __attribute__((always_inline))
#else
#pragma once
#include <algorithm>
#include <cstdint>
#define DENSE_FUNCTION inline
namespace detect::search {
using std::clamp;
using std::max;
using std::min;
using Int64 = int64_t;
#endif

enum {
  kDenseBlockSize = 4,      ///< Pixels along one position of the network's input.
  kDenseChannelCount = 24,  ///< Of the network's input.
  kDenseCellSize = 8,       ///< Pixels along one cell of the contrast normalization.
  kDenseAlignment = 32,     ///< A level's width and height are padded to a multiple of this.
  kMergeIouPercent = 55,
  kMaxDenseLogit = 4095,
  kMaxCenterOffset = 8,        ///< From the cell, in strides.
  kMaxKeypointOffset = 32,     ///< Likewise.
  kMaxDenseBoxSize = 1 << 24,  ///< In 16ths of a pixel. It keeps areas times 100 within 64 bits.
};

/// The local mean in 16ths, from the sum of the luma in 3x3 cells.
DENSE_FUNCTION int compute_local_mean(int sum) {
  return (sum + 18) / 36;
}

/// The local mean deviation in 16ths, from the sum of `abs(centered) >> 2` in 3x3 cells.
DENSE_FUNCTION int compute_local_deviation(int sum) {
  return (sum + 72) / 144;
}

/// The first of the two cells around a pixel, before clamping.
DENSE_FUNCTION int get_first_cell(int pixel) {
  return (2 * pixel - 7) >> 4;
}

/// The value at `pixel`, from those of cell `get_first_cell(pixel)` and the next.
DENSE_FUNCTION int interpolate_cells(int first, int second, int pixel) {
  const int weight = (2 * pixel - 7) & 15;
  return ((16 - weight) * first + weight * second + 8) >> 4;
}

/// `centered` is 16 times the luma less the local mean.
DENSE_FUNCTION int normalize_luma(int centered, int deviation) {
  const int divisor = deviation + 96;
  return min(max(16 * centered + 64 * divisor + (divisor >> 1), 0) / divisor, 127);
}

DENSE_FUNCTION int normalize_chroma(int sample) {
  return clamp(sample - 64, 0, 127);
}

/// 4096 * 2^(exponent / 256), within 0.05%. `exponent` is from -12 * 256 to 18 * 256.
DENSE_FUNCTION int compute_exp2(int exponent) {
  const int fraction = exponent & 255, power = exponent >> 8;
  const int mantissa = 65536 + (fraction * (45555 + (fraction * (14916 + (fraction * 5065 >> 8)) >> 8)) >> 8);
  return power >= 4 ? mantissa << (power - 4) : mantissa >> (4 - power);
}

/// The sigmoid of a logit in 256ths, from 0 to 65536.
DENSE_FUNCTION int compute_probability(int logit) {
  return (1 << 28) / (4096 + compute_exp2(clamp(-logit * 5909 >> 12, -12 * 256, 12 * 256)));
}

/// A proposal's weight in the mean box, from 1 to 4097.
DENSE_FUNCTION int compute_merge_weight(int logit) {
  const int probability = compute_probability(logit) >> 4;
  return 1 + (probability * probability >> 12);
}

/// A center or keypoint in 16ths of a pixel of the level. `max_offset` is in strides.
DENSE_FUNCTION int decode_position(int cell, int stride, int output, int max_offset) {
  return 16 * cell * stride + ((128 + clamp(output, -256 * max_offset, 256 * max_offset)) * stride >> 4);
}

/// A width or height in 16ths of a pixel of the level.
DENSE_FUNCTION int decode_length(int stride, int output) {
  return compute_exp2(clamp(output, -3 * 256, 6 * 256)) * stride >> 8;
}

/// From 16ths of a pixel of a level to those of octave 0. `origin` and `step` are in 65536ths.
DENSE_FUNCTION int to_image_position(int position, Int64 origin, Int64 step) {
  return (int)((origin + position * step) >> 16);
}

DENSE_FUNCTION int to_image_length(int length, Int64 step) {
  return (int)clamp(length * max(step, -step) >> 16, (Int64)1, (Int64)kMaxDenseBoxSize);
}

/// Twice the length that two intervals, given by their centers and lengths, have in common.
DENSE_FUNCTION Int64 compute_double_overlap(int center_a, int length_a, int center_b, int length_b) {
  const Int64 distance = max(center_a - center_b, center_b - center_a);
  return clamp(length_a + length_b - 2 * distance, (Int64)0, (Int64)2 * min(length_a, length_b));
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::search
#endif
#undef DENSE_FUNCTION
