// The windows of a tile that wait for a stage. A window is identified by its offset in the tile's table.
//
// Reads of that table dominate, and they are fastest when neighboring work-items read different memory banks.
// So a long queue has a subqueue for each bank, and work-item i serves subqueue i % subqueue_count. A short
// one has a single subqueue, which occupies fewer work-items.

typedef struct {
  int total;
  int lengths[kMaxTileRows];
} QueueCounts;

/// One stage reads its counts, fills the next stage's, and clears those after that, all between two barriers.
/// That takes three sets; with four, a mask finds them.
enum { kCountSetCount = 4 };

/// A slot has an entry for even stages and one for odd stages.
typedef struct {
  ushort window[2];
} Slot;

/// Entry n of subqueue b is slot `n * subqueue_count + b`.
typedef struct {
  __local QueueCounts* all_counts;
  __local Slot* slots;
  int stage;
  int subqueue_count;  ///< A power of two, and at most GROUP.
} Queue;

/// With an odd pitch each column of windows spreads evenly over this many subqueues, so one slot for each
/// window of the tile is enough.
INLINE int get_max_subqueue_count(TileShape shape) {
  return min(shape.tile_row_count, GROUP);
}

INLINE void clear_counts(__local QueueCounts* counts) {
  FOR_EACH(subqueue, kMaxTileRows) {
    counts->lengths[subqueue] = 0;
    if (subqueue == 0) counts->total = 0;
  }
}

INLINE __local QueueCounts* get_counts(Queue queue, int stages_ahead) {
  return queue.all_counts + ((queue.stage + stages_ahead) & (kCountSetCount - 1));
}

INLINE __local ushort* get_entry(Queue queue, int slot) {
  return &queue.slots[slot].window[queue.stage & 1];
}

INLINE void push_window(Queue queue, int window) {
  __local QueueCounts* counts = get_counts(queue, 0);
  const int subqueue = window & (queue.subqueue_count - 1);
  // With its result unused, this is one operation for all work-items that push at once.
  if (queue.subqueue_count > 1) atomic_inc(&counts->total);
  const int index = atomic_inc(queue.subqueue_count > 1 ? &counts->lengths[subqueue] : &counts->total);
  *get_entry(queue, index * queue.subqueue_count + subqueue) = window;
}

/// A work-item's slots are those that FOR_EACH gives it below this.
INLINE int get_slot_end(Queue queue) {
  __local const QueueCounts* counts = get_counts(queue, 0);
  return queue.subqueue_count > 1
             ? counts->lengths[get_item_index() & (queue.subqueue_count - 1)] * queue.subqueue_count
             : counts->total;
}

/// The queue for the survivors of this one's stage.
INLINE Queue make_next_queue(Queue queue, int subqueue_count) {
  clear_counts(get_counts(queue, 2));
  return (Queue){queue.all_counts, queue.slots, queue.stage + 1, subqueue_count};
}
