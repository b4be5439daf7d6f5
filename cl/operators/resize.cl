// See core/operators/resize.hpp. The host defines SAMPLE, CONSTANT_BORDER and ROWS, and LANES as the number
// of samples in a word. A work-item computes one word in each of ROWS rows, so that neighboring loads and
// stores coalesce, and it reads its column taps once. The taps are padded to whole work-items. The images of
// a stack are stored consecutively, and the row taps cover them all.

/// An operators::ResizeTap, padded so that one load fetches it. A row's tap counts samples from the buffer's
/// start.
typedef struct __attribute__((aligned(16))) {
  int first;
  int second;
  float weight;
  int unused;
} Tap;

typedef union {
  SAMPLE samples[LANES];
  uint bits;
} Word;

INLINE float read_sample(__global const SAMPLE* source, int row, int column, float border_value) {
  return CONSTANT_BORDER && (row < 0 || column < 0) ? border_value : TO_FLOAT(source[row + column]);
}

INLINE float blend(float first, float second, float weight) {
  return first + weight * (second - first);
}

INLINE SAMPLE sample_bilinear(__global const SAMPLE* source, Tap row, Tap column, float border_value) {
  const float above = blend(read_sample(source, row.first, column.first, border_value),
                            read_sample(source, row.first, column.second, border_value), column.weight);
  const float below = blend(read_sample(source, row.second, column.first, border_value),
                            read_sample(source, row.second, column.second, border_value), column.weight);
  const float value = blend(above, below, row.weight);
  return (SAMPLE)(LANES > 1 ? value + 0.5f : value);
}

/// `size` is that of the target, in words and rows.
INLINE void resize(__global const SAMPLE* source, __global SAMPLE* target, int target_stride, int2 size,
                   __global const Tap* columns, __global const Tap* rows, float border_value, bool nearest) {
  const int2 position = get_item_cell(size.x) * (int2)(1, ROWS);
  if (position.y >= size.y) return;
  // All loads come before the first store, so that they are in flight together.
  Word words[ROWS];
#pragma unroll
  for (int i = 0; i < LANES; ++i) {
    const Tap column = columns[i * size.x + position.x];
#pragma unroll
    for (int j = 0; j < ROWS; ++j) {
      const Tap row = rows[position.y + j];
      words[j].samples[i] =
          nearest ? source[row.first + column.first] : sample_bilinear(source, row, column, border_value);
    }
  }
#pragma unroll
  for (int j = 0; j < ROWS; ++j) {
    if (position.y + j < size.y)
      ((__global uint*)(target + (position.y + j) * target_stride))[position.x] = words[j].bits;
  }
}

KERNEL resize_nearest(__global const SAMPLE* restrict source, __global SAMPLE* restrict target,
                      int target_stride, int2 size, __global const Tap* restrict columns,
                      __global const Tap* restrict rows, float border_value) {
  resize(source, target, target_stride, size, columns, rows, border_value, true);
}

KERNEL resize_bilinear(__global const SAMPLE* restrict source, __global SAMPLE* restrict target,
                       int target_stride, int2 size, __global const Tap* restrict columns,
                       __global const Tap* restrict rows, float border_value) {
  resize(source, target, target_stride, size, columns, rows, border_value, false);
}
