// Which windows are visited, in pyramid plans and in scaled ones.

/// The number of consecutive set bits just below bit `x`.
INLINE int count_run_below(ulong bits, int x) {
  return x == 0 ? 0 : clz(~(bits << (64 - x)));
}

/// The skip rule, applied afterward: a scan from the left visits a window exactly if the run of early rejects
/// just before it has even length. `masks` are those of its row, in the tile in column `tile_column`.
INLINE bool is_window_visited(__global const RowMasks* masks, int x, int tile_column, int windows_per_row,
                              int tile_row_count) {
  int run = count_run_below(masks->early_rejects, x);
  for (bool is_open = run == x; is_open && tile_column > 0; --tile_column) {
    masks -= tile_row_count;
    const int length = count_run_below(masks->early_rejects, windows_per_row);
    is_open = length == windows_per_row;
    run += length;
  }
  return run % 2 == 0;
}
