// HALF, for the detector and for `detect pyramid`; see core/operators/half.hpp.

/// `border_value` is the constant border, or negative to replicate the edge.
INLINE uint read_pixel(__global const uchar* pixels, int stride, int2 size, int x, int y, int border_value) {
  const int2 inside = clamp((int2)(x, y), (int2)(0), size - 1);
  return border_value >= 0 && (inside.x != x || inside.y != y) ? border_value
                                                               : pixels[inside.y * stride + inside.x];
}

INLINE uint apply_binomial(uint a, uint b, uint c, uint d, uint e) {
  return a + 4 * (b + d) + 6 * c + e;
}

/// Output pixels (x, y) to (x, y + 3), which need only eleven filtered rows between them.
INLINE uchar4 halve_column(__global const uchar* pixels, int stride, int2 size, int x, int y,
                           int border_value) {
  const int2 corner = 2 * (int2)(x, y) + 1 - size % 2 - 2;
  uint rows[11];
#pragma unroll
  for (int j = 0; j < 11; ++j) {
#define TAP(i) read_pixel(pixels, stride, size, corner.x + i, corner.y + j, border_value)
    rows[j] = apply_binomial(TAP(0), TAP(1), TAP(2), TAP(3), TAP(4));
#undef TAP
  }
#define OUTPUT(j) (uchar)(apply_binomial(rows[j], rows[j + 1], rows[j + 2], rows[j + 3], rows[j + 4]) >> 8)
  return (uchar4)(OUTPUT(0), OUTPUT(2), OUTPUT(4), OUTPUT(6));
#undef OUTPUT
}
