// The integral images of one tile. A rectangle's sum does not depend on a table's origin, so no level needs a
// table of its own. The tables are in local memory, or in global memory for a window too large for that.

#ifdef GLOBAL_TABLES
#define TABLE __global
#define TABLE_FENCE (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#else
#define TABLE __local
#define TABLE_FENCE CLK_LOCAL_MEM_FENCE
#endif

// A program for one cascade knows its shape as constants.
#ifdef FIXED_SHAPE
#define SPECIALIZE_SHAPE(shape) shape = (TileShape)FIXED_SHAPE
#else
#define SPECIALIZE_SHAPE(shape)
#endif

// Unrolled, a loop has many loads in flight at once, but its code evicts the stages from the instruction
// cache. Only a Haar column, whose conditions then vanish, is worth unrolling fully.
#ifdef FIXED_SHAPE
#define UNROLL_PARTLY _Pragma("unroll 16")
#else
#define UNROLL_PARTLY
#endif
#if defined FIXED_SHAPE && !IS_LBP
#define UNROLL_COLUMN _Pragma("unroll")
#else
#define UNROLL_COLUMN UNROLL_PARTLY
#endif

// A tile's windows are two pixels apart vertically. With even and odd rows stored apart they are one `pitch`
// apart, whatever the step, and a corner lies at the same offset from every window.
INLINE int get_row_offset(TileShape shape, int y) {
  return ((y & 1) * shape.half_row_count + (y >> 1)) * shape.pitch;
}

INLINE int get_table_size(TileShape shape) {
  return 2 * shape.half_row_count * shape.pitch;
}

/// Where the tables end, and a word for each window follows: first its sum of squares, then its contrast
/// scale.
INLINE int get_extras_offset(TileShape shape) {
  return (1 + shape.has_tilted) * get_table_size(shape);
}

/// Sums down the columns. For each row of windows it also sums the squares over their inner rows. `size` is
/// the extent of the level from `pixels` on; beyond that, and in column 0, the nearest pixel is repeated, and
/// cancels in every window.
INLINE void sum_columns(TileShape shape, TABLE uint* table, __global const uchar* pixels, int stride,
                        int2 size) {
  SPECIALIZE_SHAPE(shape);  // NVIDIA's compiler unrolls before it inlines.
  FOR_EACH(x, shape.pitch) {
    TABLE uint* extras = table + get_extras_offset(shape) + x;
    __global const uchar* column = pixels + clamp(x - 1, 0, size.x - 1);
    const uint last_row = (size.y - 1) * stride;
    uint sum = 0, squares = 0, row = 0;
    UNROLL_COLUMN
    for (int y = 0; y < 2 * shape.half_row_count; ++y) {
      table[get_row_offset(shape, y) + x] = sum;
      if (!shape.is_lbp) {
        const uint window_top = y - 1, window_bottom = y - (shape.window_height - 1);
        if (window_top % 2 == 0 && window_top / 2 < shape.tile_row_count)
          extras[window_top / 2 * shape.pitch] = squares;
        if (window_bottom % 2 == 0 && window_bottom / 2 < shape.tile_row_count) {
          extras[window_bottom / 2 * shape.pitch] = squares - extras[window_bottom / 2 * shape.pitch];
        }
      }
      const uint pixel = column[row];
      row = min(row + stride, last_row);
      sum += pixel;
      squares += pixel * pixel;
    }
  }
}

/// Sums along the rows, which completes the upright table and each window's sum of squares.
INLINE void sum_rows(TileShape shape, TABLE uint* table) {
  const int row_count = 2 * shape.half_row_count;
  // The two kinds of rows go to work-items far enough apart not to wait for each other.
  const int first_extra = divide_up(row_count, 32) * 32;
  FOR_EACH(i, first_extra + (shape.is_lbp ? 0 : shape.tile_row_count)) {
    uint sum = 0;
    if (i < row_count) {
      TABLE uint* row = table + i * shape.pitch;
      UNROLL_PARTLY
      for (int x = 0; x < shape.pitch; ++x) row[x] = sum += row[x];
    } else if (i >= first_extra) {
      TABLE uint* row = table + get_extras_offset(shape) + (i - first_extra) * shape.pitch;
      for (int x = 1; x < shape.window_width - 1; ++x) sum += row[x];
      UNROLL_PARTLY
      for (int x = 0; x < shape.tile_width; ++x) row[x] = sum += row[x + shape.window_width - 1] - row[x + 1];
    }
  }
}

/// One of the two halves of the tilted table: sums of the rows' prefixes along diagonals that run down to the
/// left (`direction` -1) or right. A diagonal wraps around at the edge; the constant that it carries over
/// cancels in every rectangle.
INLINE void sum_diagonals(TileShape shape, TABLE uint* table, int direction) {
  TABLE uint* tilted = table + get_table_size(shape);
  FOR_EACH(start, shape.pitch) {
    uint sum = 0;
    int x = start;
    if (direction < 0) tilted[x] = 0;
    for (int y = 1; y < 2 * shape.half_row_count; ++y) {
      const int previous_x = x;
      x += direction;
      x = x < 0 ? shape.pitch - 1 : x == shape.pitch ? 0 : x;
      const int end = direction < 0 ? x : previous_x;
      sum += table[get_row_offset(shape, y) + end] - table[get_row_offset(shape, y - 1) + end];
      TABLE uint* entry = tilted + get_row_offset(shape, y) + x;
      *entry = direction < 0 ? sum : *entry - sum;
    }
  }
}

INLINE void build_tables(TileShape shape, TABLE uint* table, __global const uchar* pixels, int stride,
                         int2 size) {
  sum_columns(shape, table, pixels, stride, size);
  barrier(TABLE_FENCE);
  sum_rows(shape, table);
  barrier(TABLE_FENCE);
  if (!shape.has_tilted) return;
  sum_diagonals(shape, table, -1);
  barrier(TABLE_FENCE);
  sum_diagonals(shape, table, 1);
  barrier(TABLE_FENCE);
}
