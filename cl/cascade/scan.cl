// A work-group takes one tile through the whole cascade: first with a work-item for each window that is left,
// and once those are few, as tail.cl does it.

/// A bit for each window of the tile: the low and the high word of each row.
typedef uint TileMask[2][kMaxTileRows];

typedef struct {
  TileMask early_rejects;       ///< Not flat, and failed the first stage.
  TileMask first_stage_passed;  ///< Passed the first stage.
  TileMask passed;              ///< Passed them all.
  QueueCounts counts[kCountSetCount];
} TileState;

/// Of the counts, `make_next_queue` clears those from stage 3 on.
INLINE void clear_tile_state(__local TileState* state) {
  FOR_EACH(i, 2 * kMaxTileRows) {
    const int word = i / kMaxTileRows, y = i % kMaxTileRows;
    state->early_rejects[word][y] = state->first_stage_passed[word][y] = state->passed[word][y] = 0;
  }
  clear_counts(&state->counts[1]);
  clear_counts(&state->counts[2]);
}

/// A step is 1 or 2, and a division would cost as much as a tree.
INLINE int divide_by_step(int pixels, int step) {
  return pixels >> (step - 1);
}

INLINE void set_mask_bit(__local TileMask masks, int x, int y) {
  atomic_or(&masks[x >> 5][y], 1U << (x & 31));
}

INLINE ulong get_row_mask(__local TileMask masks, int y) {
  return upsample(masks[1][y], masks[0][y]);
}

/// Runs the first stage on all windows of the tile, which has `grid` of them.
INLINE void run_first_stage(Cascade cascade, TABLE uint* table, __local TileState* state, int2 grid,
                            int step) {
  const TileShape shape = cascade.shape;
  FOR_EACH(i, grid.x * shape.tile_row_count) {
    const int x = i / shape.tile_row_count, y = i % shape.tile_row_count;
    if (y >= grid.y) continue;
    TABLE uint* window = table + y * shape.pitch + x * step;
    const float scale = shape.is_lbp ? 1 : compute_contrast_scale(shape, window);
    if (scale == 0) continue;
    if (!shape.is_lbp) window[get_extras_offset(shape)] = as_uint(scale);
    const bool passed = passes_stage(cascade, 0, evaluate_stage(cascade, 0, window, scale), window, scale);
    set_mask_bit(passed ? state->first_stage_passed : state->early_rejects, x, y);
  }
}

/// The windows just after an odd run of early rejects, which the skip rule drops. Adding a run's first bit to
/// it carries into that position. A run that begins in the tile to the left is left to `collect_hits`.
INLINE ulong find_skipped_windows(ulong early_rejects) {
  const ulong even = 0x5555555555555555UL, starts = early_rejects & ~(early_rejects << 1 | 1);
  return (((early_rejects + (starts & even)) & ~even) | ((early_rejects + (starts & ~even)) & even)) &
         ~early_rejects;
}

INLINE void queue_first_survivors(TileShape shape, __local TileState* state, Queue queue, int column_count,
                                  int step) {
  const int items_per_row = max(GROUP / shape.tile_row_count, 1);
  FOR_EACH(i, items_per_row * shape.tile_row_count) {
    const int y = i % shape.tile_row_count;
    const ulong survivors = get_row_mask(state->first_stage_passed, y) &
                            ~find_skipped_windows(get_row_mask(state->early_rejects, y));
    for (int x = i / shape.tile_row_count; x < column_count; x += items_per_row) {
      if (survivors >> x & 1) push_window(queue, y * shape.pitch + x * step);
    }
  }
}

/// Takes the queued windows through their stage, and returns the queue of the survivors.
INLINE Queue run_queued_stage(Cascade cascade, TABLE const uint* table, Queue queue,
                              int next_subqueue_count) {
  const Queue next = make_next_queue(queue, next_subqueue_count);
  const int end = get_slot_end(queue);
  FOR_EACH(slot, end) {
    const int offset = *get_entry(queue, slot);
    TABLE const uint* window = table + offset;
    const float scale = get_contrast_scale(cascade.shape, window);
    const StageResult result = evaluate_stage(cascade, queue.stage, window, scale);
    if (passes_stage(cascade, queue.stage, result, window, scale)) push_window(next, offset);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return next;
}

/// Returns the queue of the windows that pass all stages.
INLINE Queue run_queued_stages(Cascade cascade, TABLE const uint* table, Queue queue) {
  const TileShape shape = cascade.shape;
  int count = get_counts(queue, 0)->total;
  while (queue.stage < shape.stage_count && count > 0 &&
         (queue.stage < GENERATED_STAGES || queue.subqueue_count > 1 || count > get_tail_capacity(shape))) {
    // About half of them will pass.
    const int short_length =
        queue.stage + 1 < GENERATED_STAGES ? SHORT_QUEUE_LENGTH : 2 * get_tail_capacity(shape);
    queue = run_queued_stage(cascade, table, queue, count > short_length ? get_max_subqueue_count(shape) : 1);
    count = get_counts(queue, 0)->total;
  }
  return run_tail_stages(cascade, table, queue, count);
}

KERNEL scan_tiles(__global const uchar* restrict upload, JobTable job_table, int first_tile,
                  __global const uchar* restrict levels, TileShape runtime_shape,
                  __global const StageInfo* restrict stages, __global const uint4* restrict nodes,
                  TABLE uint* table, __local int4* queue_memory, __global RowMasks* restrict masks) {
  TileShape shape = runtime_shape;  // On PoCL all work-items would change the one argument.
  SPECIALIZE_SHAPE(shape);
#ifdef GLOBAL_TABLES
  table += get_group_id(0) * (get_extras_offset(shape) + shape.tile_row_count * shape.pitch);
#endif
  const int tile = first_tile + get_group_id(0);
  const ScanJob job = GET_JOB(ScanJob, upload, job_table, tile);
  shape.stage_count -= job.skipped_stage_count;
  const Cascade cascade = {shape, stages, nodes};
  const int windows_per_row = divide_by_step(shape.tile_width, job.step);
  const int2 tile_position =
      (int2)((tile - job.first_group) % job.tiles_per_row, (tile - job.first_group) / job.tiles_per_row);
  const int2 grid = min((int2)(windows_per_row, shape.tile_row_count),
                        (int2)(job.column_count - tile_position.x * windows_per_row,
                               job.row_count - tile_position.y * shape.tile_row_count));
  const int2 corner = tile_position * (int2)(shape.tile_width, 2 * shape.tile_row_count);

  __local TileState state;
  clear_tile_state(&state);
  build_tables(shape, table, levels + job.pixels.offset + corner.y * job.pixels.stride + corner.x,
               job.pixels.stride, (int2)(job.pixels.width, job.pixels.height) - corner);
  run_first_stage(cascade, table, &state, grid, job.step);
  barrier(CLK_LOCAL_MEM_FENCE);
  Queue queue = {state.counts, (__local Slot*)queue_memory, 1, get_max_subqueue_count(shape)};
  queue_first_survivors(shape, &state, queue, grid.x, job.step);
  barrier(TABLE_FENCE);
  queue = run_queued_stages(cascade, table, queue);

  const int end = get_slot_end(queue);
  FOR_EACH(slot, end) {
    const int window = *get_entry(queue, slot);
    set_mask_bit(state.passed, divide_by_step(window % shape.pitch, job.step), window / shape.pitch);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_EACH(y, shape.tile_row_count) {
    masks[tile * shape.tile_row_count + y] =
        (RowMasks){get_row_mask(state.early_rejects, y), get_row_mask(state.passed, y)};
  }
}
