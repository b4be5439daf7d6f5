// Lets the work-groups of one launch wait for earlier ones, on NVIDIA GPUs from compute capability 7.0 on.
// A launch costs the host more time than most layers take on the device, so a whole graph is one launch.
//
// Work-groups take their index from a counter when they start. So all those that one waits for are running or
// have finished, whatever the order of the hardware's scheduler, and there is no deadlock. Both counters wrap
// to zero at the number of work-groups, ready for the next launch.

#define HAS_ORDERED_GROUPS

INLINE int take_group_index(__global GroupCounters* counters, __local int* shared_index) {
  if (get_item_index() == 0) {
    uint index;
    asm volatile("atom.relaxed.gpu.global.inc.u32 %0, [%1], %2;"
                 : "=r"(index)
                 : "l"(&counters->started_count), "r"((uint)get_num_groups(0) - 1)
                 : "memory");
    *shared_index = index;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return *shared_index;
}

/// Afterward, this work-group sees all that the first `group_count` have written.
INLINE void wait_for_groups(__global GroupCounters* counters, int group_count) {
  if (get_item_index() == 0 && group_count > 0) {
    for (;;) {
      int finished_count;
      asm volatile("ld.relaxed.gpu.global.u32 %0, [%1];"
                   : "=r"(finished_count)
                   : "l"(&counters->finished_count)
                   : "memory");
      if (finished_count >= group_count) break;
      // Those with a long wait leave the counter to the others.
      asm volatile("nanosleep.u32 %0;" : : "r"(min(group_count - finished_count, 2000) / 4));
    }
    asm volatile("fence.acq_rel.gpu;" : : : "memory");
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
}

INLINE void finish_group(__global GroupCounters* counters) {
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_item_index() == 0) {
    asm volatile("red.release.gpu.global.inc.u32 [%0], %1;"
                 :
                 : "l"(&counters->finished_count), "r"((uint)get_num_groups(0) - 1)
                 : "memory");
  }
}
