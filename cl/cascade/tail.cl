// The last stages of a tile, when too few windows are left to give each work-item one. A work-item then loads
// one tree and takes it through the windows.
//
// Neighboring work-items are at the same window, for which the host has put their reads in different memory
// banks; see compute_corner_reads.hpp and lbp_reads.hpp. They would all add to the same sum, so it has
// several parts.

enum { kPartialSumCount = 8 };

/// Zero between stages.
typedef struct {
  int4 low, high;
} PartialSums;

/// The windows that the memory of the queue holds with a slot and a sum each.
INLINE int get_tail_capacity(TileShape shape) {
  return min(GROUP, shape.tile_width * shape.tile_row_count / (1 + kPartialSumCount) / 4 * 4);
}

INLINE void sum_by_trees(Cascade cascade, StageInfo info, TABLE const uint* table, Queue queue, int count,
                         __local PartialSums* sums) {
  // A batch has a work-item for each tree, and the batches share the windows. Its size is a power of two,
  // since a division would cost as much as a window.
  const int batch_bits = 32 - clz(min(info.end_tree - info.first_tree, GROUP) - 1);
  const int item = get_item_index(), first_window = item >> batch_bits, batch_count = GROUP >> batch_bits;
  if (first_window >= count) return;
  __local int* parts = (__local int*)sums + item % kPartialSumCount;
  for (int tree = info.first_tree + item - (first_window << batch_bits); tree < info.end_tree;
       tree += GROUP) {
    Node root;
    load_node(&root, cascade, kLinks, tree);
    for (int w = first_window; w < count; w += batch_count) {
      TABLE const uint* window = table + *get_entry(queue, w);
      const int leaf = find_leaf(cascade, kLinks, root, window, get_contrast_scale(cascade.shape, window));
      atomic_add(&parts[w * kPartialSumCount], leaf);
    }
  }
}

INLINE int take_sum(__local PartialSums* sum) {
  const int4 parts = sum->low + sum->high;
  sum->low = sum->high = 0;
  return parts.x + parts.y + parts.z + parts.w;
}

/// Takes the `count` windows of a single subqueue through the remaining stages, if there are any, and returns
/// the queue of those that pass.
INLINE Queue run_tail_stages(Cascade cascade, TABLE const uint* table, Queue queue, int count) {
  const TileShape shape = cascade.shape;
  const int item = get_item_index();
  __local PartialSums* sums =
      (__local PartialSums*)(queue.slots + max(get_tail_capacity(shape), 4));  // Aligned, for `int4`.
  if (queue.stage < shape.stage_count && item < count) sums[item].low = sums[item].high = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  while (queue.stage < shape.stage_count && count > 0) {
    const StageInfo info = cascade.stages[queue.stage];
    sum_by_trees(cascade, info, table, queue, count, sums);
    barrier(CLK_LOCAL_MEM_FENCE);
    const Queue next = make_next_queue(queue, 1);
    if (item < count) {
      const int offset = *get_entry(queue, item);
      TABLE const uint* window = table + offset;
      const StageResult result = classify_sum(take_sum(&sums[item]), info.fail_below, info.pass_from);
      if (passes_stage(cascade, queue.stage, result, window, get_contrast_scale(shape, window)))
        push_window(next, offset);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    queue = next;
    count = get_counts(queue, 0)->total;
  }
  return queue;
}
