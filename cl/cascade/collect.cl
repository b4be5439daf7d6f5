// From the masks that `scan_tiles` wrote to the list of hits.

/// A work-item takes one row of one tile.
KERNEL collect_hits(__global const uchar* upload, JobTable job_table, int tile_count, TileShape shape,
                    __global const RowMasks* masks, volatile __global uint* list, uint capacity) {
  const int tile = get_global_id(0) / shape.tile_row_count;
  if (tile >= tile_count) return;
  masks += get_global_id(0);
  ulong passed = masks->passed;
  if (passed == 0) return;

  const ScanJob job = GET_JOB(ScanJob, upload, job_table, tile);
  const int windows_per_row = shape.tile_width / job.step;
  const int tile_column = (tile - job.first_group) % job.tiles_per_row;
  const int row = (tile - job.first_group) / job.tiles_per_row * shape.tile_row_count +
                  get_global_id(0) % shape.tile_row_count;
  while (passed != 0) {
    const int x = 63 - clz(passed);
    passed ^= 1UL << x;
    if (!is_window_visited(masks, x, tile_column, windows_per_row, shape.tile_row_count)) continue;
    append_hit(
        list, capacity,
        (WindowHit){job.scan_index, job.first_row + row * 2 / job.step, tile_column * windows_per_row + x});
  }
}
