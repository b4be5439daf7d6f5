// See core/operators/conv.hpp. The host defines the names in capitals. It defines TAPS and CHANNELS as
// numbers where that is faster, with UNROLL_TAPS, or else as the arguments `runtime_taps` and
// `runtime_channels`.
//
// A work-item computes one sample in each of ROWS rows: every value that it loads serves all the rows that it
// contributes to, and neighboring work-items' loads coalesce.

/// `value / divisor`, rounded as the host rounds it, which OpenCL's own division need not be. `fma` finds the
/// first guess's remainder exactly.
INLINE float divide(float value, float divisor, float reciprocal) {
  const float guess = value * reciprocal;
  return isfinite(guess) ? fma(fma(-guess, divisor, value), reciprocal, guess) : guess;
}

/// Accumulates the taps from `corner` on. Away from the edges `is_interior` is true, which removes all tests.
INLINE void add_taps(float row_sums[ROWS], __global const SAMPLE* source, int stride, int2 size, int channels,
                     float border_value, WEIGHTS const float* weights, int2 taps, int2 corner,
                     bool is_interior) {
  UNROLL_TAPS
  for (int i = 0; i < taps.x; ++i, weights += taps.y) {
    const int u = corner.x + i;
    const int inside_u = clamp(u, 0, size.x - 1);
    UNROLL_TAPS
    for (int j = 0; j < taps.y + ROWS - 1; ++j) {
      const int v = corner.y + j;
      const int inside_v = clamp(v, 0, size.y - 1);
      const float loaded = TO_FLOAT(is_interior ? (source + (v * stride + corner.x * channels))[i * channels]
                                                : source[inside_v * stride + inside_u * channels]);
      const float value =
          CONSTANT_BORDER && !is_interior && (u != inside_u || v != inside_v) ? border_value : loaded;
#pragma unroll
      for (int row = 0; row < ROWS; ++row) {
        if (j >= row && j - row < taps.y) row_sums[row] += weights[j - row] * value;
      }
    }
  }
}

/// Computes the pixels of `region` (x, y, width, height). With `merge` it adds to `sums`. With `to_bytes` the
/// result goes to `bytes` instead of `sums`. `weights` are by channel, then column, then row.
KERNEL convolve(__global const SAMPLE* restrict source, int source_stride, int2 size, int runtime_channels,
                float border_value, WEIGHTS const float* restrict weights, int2 runtime_taps, int2 anchor,
                float divisor, float reciprocal, float bias, int4 region, __global float* restrict sums,
                int sums_stride, int merge, __global uchar* restrict bytes, int to_bytes) {
  const int2 taps = TAPS;
  const int channels = CHANNELS;
  const int2 cell = get_item_cell(region.z * channels);
  const int sample = region.x * channels + cell.x;
  const int top = region.y + cell.y * ROWS;
  const int bottom = region.y + region.w;
  if (top >= bottom) return;
  const int x = (uint)sample / (uint)channels;
  const int channel = sample - x * channels;
  if (PER_CHANNEL) weights += channel * taps.x * taps.y;

  float row_sums[ROWS] = {0};
  const int2 corner = (int2)(x, top) - anchor;
  if (corner.x >= 0 && corner.y >= 0 && corner.x + taps.x <= size.x &&
      corner.y + taps.y + ROWS - 1 <= size.y) {
    add_taps(row_sums, source + channel, source_stride, size, channels, border_value, weights, taps, corner,
             true);
  } else {
    add_taps(row_sums, source + channel, source_stride, size, channels, border_value, weights, taps, corner,
             false);
  }

#pragma unroll
  for (int row = 0; row < ROWS; ++row) row_sums[row] = divide(row_sums[row], divisor, reciprocal) + bias;
  if (merge) {
#pragma unroll
    for (int row = 0; row < ROWS; ++row)
      row_sums[row] += sums[min(top + row, bottom - 1) * sums_stride + sample];
  }
#pragma unroll
  for (int row = 0; row < ROWS; ++row) {
    if (top + row >= bottom) continue;
    if (to_bytes) {
      bytes[(top + row) * source_stride + sample] = (uchar)fmin(fmax(row_sums[row] + 0.5f, 0.0f), 255.0f);
    } else {
      sums[(top + row) * sums_stride + sample] = row_sums[row];
    }
  }
}
