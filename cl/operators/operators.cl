// Comes before each image operator, after common.cl. Rows start at multiples of 16 bytes and are padded to
// them, so kernels may load and store whole words. Strides count samples.

/// This work-item's cell in a grid of `column_count` columns. Those past the last row have nothing to do.
INLINE int2 get_item_cell(int column_count) {
  const uint item = get_global_id(0);
  return (int2)(item % (uint)column_count, item / (uint)column_count);
}

/// GPUs convert between types at a fraction of the rate at which they add.
INLINE float uchar_to_float(uint value) {
  return as_float(0x4B000000 | value) - 0x1p23f;
}

INLINE float float_to_float(float value) {
  return value;
}

/// For the programs whose host defines SAMPLE as uchar or float.
#define JOIN(a, b) a##b
#define JOIN_EXPANDED(a, b) JOIN(a, b)
#define TO_FLOAT JOIN_EXPANDED(SAMPLE, _to_float)
