// The integral images of a whole image, each with one more row and column than it has. The host defines Sum.

/// A work-group takes one row of the tables, and each work-item a run of its entries.
KERNEL sum_rows(__global const uchar* upload, int pixels, int width, __global Sum* sums,
                __global ulong* squares) {
  __local uint run_sums[GROUP];
  __local ulong run_squares[GROUP];
  const int y = get_group_id(0), item = get_local_id(0);
  const int run = max(16, divide_up(width + 1, GROUP));
  const int first = item * run, end = min(first + run, width + 1);
  // Entry (x, y) takes in pixel (x - 1, y - 1).
  const int left = y > 0 ? max(first, 1) : end;
  const int before_row = pixels + (y - 1) * width - 1;

  uint sum = 0;
  ulong square = 0;
  for (int x = left; x < end; ++x) {
    const uint pixel = upload[before_row + x];
    sum += pixel;
    square += pixel * pixel;
  }
  run_sums[item] = sum;
  run_squares[item] = square;
  barrier(CLK_LOCAL_MEM_FENCE);

  sum = square = 0;
  for (int i = 0; i < item && first < end; ++i) {
    sum += run_sums[i];
    square += run_squares[i];
  }
  for (int x = first; x < end; ++x) {
    const uint pixel = x < left ? 0 : upload[before_row + x];
    sums[y * (width + 1) + x] = sum += pixel;
    squares[y * (width + 1) + x] = square += pixel * pixel;
  }
}

// The other kernels sum downward along lines. Each line is split into parts, one for each work-item, which
// first sums its part, and then writes prefix sums that start from the parts above.

#define LINES (GROUP < kLinesPerGroup ? GROUP : kLinesPerGroup)

INLINE int get_line_index(void) {
  return get_group_id(0) * LINES + get_local_id(0) % LINES;
}

/// This work-item's range of the rows from `top` to `end`.
INLINE int2 get_row_range(int top, int end) {
  const int length = divide_up(max(end - top, 0), GROUP / LINES);
  const int first = top + (int)get_local_id(0) / LINES * length;
  return (int2)(first, min(first + length, end));
}

INLINE ulong sum_parts_above(__local const ulong* parts) {
  ulong sum = 0;
  for (int i = (int)get_local_id(0) - LINES; i >= 0; i -= LINES) sum += parts[i];
  return sum;
}

/// Turns the sums along rows into the upright tables.
KERNEL sum_columns(int width, int height, __global Sum* restrict sums, __global ulong* restrict squares) {
  __local ulong part_sums[GROUP], part_squares[GROUP];
  const int x = get_line_index(), stride = width + 1;
  const int2 rows = get_row_range(0, x < stride ? height + 1 : 0);
  Sum sum = 0;
  ulong square = 0;
  for (int y = rows.s0; y < rows.s1; ++y) {
    sum += sums[y * stride + x];
    square += squares[y * stride + x];
  }
  part_sums[get_local_id(0)] = sum;
  part_squares[get_local_id(0)] = square;
  barrier(CLK_LOCAL_MEM_FENCE);

  sum = sum_parts_above(part_sums);
  square = sum_parts_above(part_squares);
  for (int y = rows.s0; y < rows.s1; ++y) {
    sums[y * stride + x] = sum += sums[y * stride + x];
    squares[y * stride + x] = square += squares[y * stride + x];
  }
}

/// A diagonal's increment at an entry: the pixels of that row to its left. One that enters at the right edge
/// starts with all of the rows above.
INLINE Sum get_diagonal_term(__global const Sum* entry, int stride, int slope, bool is_first) {
  if (is_first) return slope < 0 ? *entry : 0;
  if (slope > 0) --entry;
  return *entry - entry[-stride];
}

/// The tilted integral image: slope -1 writes the sum left of each triangle's right side, and slope 1 then
/// subtracts the sum left of its left side.
KERNEL sum_diagonals(int width, int height, int slope, __global Sum* sums, int tilted_table) {
  __local ulong parts[GROUP];
  const int line = get_line_index(), stride = width + 1;
  const int x_at_top = slope < 0 ? line : width - line;
  const int top = max(0, line - width);
  const int2 rows = get_row_range(top, min(height, line) + 1);
  Sum sum = 0;
  for (int y = rows.s0; y < rows.s1; ++y)
    sum += get_diagonal_term(sums + (y * (stride + slope) + x_at_top), stride, slope, y == top);
  parts[get_local_id(0)] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);

  sum = sum_parts_above(parts);
  for (int y = rows.s0; y < rows.s1; ++y) {
    __global Sum* entry = sums + (y * (stride + slope) + x_at_top);
    sum += get_diagonal_term(entry, stride, slope, y == top);
    entry[tilted_table] = slope < 0 ? sum : entry[tilted_table] - sum;
  }
}
