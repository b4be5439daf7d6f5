// See core/operators/gaussian_pyramid.hpp. Comes after half.cl, whose code serves near the edges. Elsewhere
// pixels are loaded by the word and added in pairs: no sum of the blur needs more than 16 bits.

/// Bytes `first` and `first + 2` of `bytes`, in the two halves of a word.
INLINE uint extract_pair(ulong bytes, int first) {
  return (uint)(bytes >> 8 * first) & 0x00FF00FF;
}

/// A work-item computes 2 x 4 pixels.
KERNEL compute_half_level(__global const uchar* restrict source, int source_stride, int2 source_size,
                          __global uchar* restrict target, int target_stride, int2 target_size,
                          int border_value) {
  const int2 position = get_item_cell(divide_up(target_size.x, 2)) * (int2)(2, 4);
  if (position.y >= target_size.y) return;
  const int2 phase = 1 - source_size % 2;
  const int2 corner = 2 * position + phase - 2;

  uchar4 left, right;
  if (position.x > 0 && position.y > 0 && corner.x + 7 <= source_size.x && corner.y + 11 <= source_size.y) {
    __global const uint* words = (__global const uint*)(source + corner.y * source_stride + 2 * position.x);
    const int shift = 16 + 8 * phase.x;
    uint rows[11];
#pragma unroll
    for (int j = 0; j < 11; ++j, words += source_stride / 4) {
      const ulong bytes = upsample((uint)(upsample(words[1], words[0]) >> shift),
                                   (uint)(upsample(words[0], words[-1]) >> shift));
      rows[j] = apply_binomial(extract_pair(bytes, 0), extract_pair(bytes, 1), extract_pair(bytes, 2),
                               extract_pair(bytes, 3), extract_pair(bytes, 4));
    }
#define SUMS(j) apply_binomial(rows[j], rows[j + 1], rows[j + 2], rows[j + 3], rows[j + 4])
    const uint4 sums = (uint4)(SUMS(0), SUMS(2), SUMS(4), SUMS(6));
#undef SUMS
    left = convert_uchar4(sums >> 8 & 255);
    right = convert_uchar4(sums >> 24);
  } else {
    left = halve_column(source, source_stride, source_size, position.x, position.y, border_value);
    right = halve_column(source, source_stride, source_size, position.x + 1, position.y, border_value);
  }

  const uchar2 pairs[4] = {(uchar2)(left.s0, right.s0), (uchar2)(left.s1, right.s1),
                           (uchar2)(left.s2, right.s2), (uchar2)(left.s3, right.s3)};
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    if (position.y + j < target_size.y)
      *(__global uchar2*)(target + (position.y + j) * target_stride + position.x) = pairs[j];
  }
}

/// The 5x5 Gaussian blur at one pixel.
INLINE uchar blur_pixel(__global const uchar* pixels, int stride, int2 size, int x, int y, int border_value) {
  uint rows[5];
  if (x >= 2 && y >= 2 && x + 2 < size.x && y + 2 < size.y) {
    __global const uint* words = (__global const uint*)(pixels + (y - 2) * stride) + (x - 2) / 4;
#pragma unroll
    for (int j = 0; j < 5; ++j, words += stride / 4) {
      const ulong bytes = upsample(words[1], words[0]) >> 8 * ((x - 2) & 3);
      // The products gather the weighted pairs in the upper half of a word.
      const uint first_four = extract_pair(bytes, 0) * 0x10006 + extract_pair(bytes, 1) * 0x40004;
      rows[j] = (first_four >> 16) + (uchar)(bytes >> 32);
    }
  } else {
#pragma unroll
    for (int j = 0; j < 5; ++j) {
#define TAP(i) read_pixel(pixels, stride, size, x + i, y + j - 2, border_value)
      rows[j] = apply_binomial(TAP(-2), TAP(-1), TAP(0), TAP(1), TAP(2));
#undef TAP
    }
  }
  return apply_binomial(rows[0], rows[1], rows[2], rows[3], rows[4]) >> 8;
}

/// Blurs only the pixels that the level keeps. A work-item computes two adjacent ones; `columns` is padded.
KERNEL compute_orb_level(__global const uchar* restrict source, int source_stride, int2 source_size,
                         __global uchar* restrict target, int target_stride, int2 target_size,
                         int border_value, __global const int2* restrict columns,
                         __global const int* restrict rows) {
  const int2 position = get_item_cell(divide_up(target_size.x, 2));
  if (position.y >= target_size.y) return;
  const int2 x = columns[position.x];
  const int y = rows[position.y];
  ((__global uchar2*)(target + position.y * target_stride))[position.x] =
      (uchar2)(blur_pixel(source, source_stride, source_size, x.s0, y, border_value),
               blur_pixel(source, source_stride, source_size, x.s1, y, border_value));
}
