// Comes before every program of the detector, after layout.h.

#pragma OPENCL FP_CONTRACT OFF

// NVIDIA's compiler ignores a limit on registers once it is told the size of groups.
#ifdef REGISTERS_LIMITED
#define KERNEL __kernel void
#else
#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#endif

#define INLINE static inline __attribute__((always_inline))

/// A work-item's index in its work-group. The mask tells the compiler its range, which turns short loops into
/// conditions.
INLINE int get_item_index() {
  return get_local_id(0) & (GROUP - 1);
}

/// Distributes the indices below `count` over the work-items of a work-group.
#define FOR_EACH(i, count) for (int i = get_item_index(); i < (count); i += GROUP)

/// Distributes them over all work-items of a launch.
#define FOR_ALL(i, count) for (uint i = get_global_id(0); i < (count); i += get_global_size(0))

#define GET_JOB(Job, upload, job_table, group)              \
  ((__global const Job*)(upload + job_table.jobs_offset))[( \
      (__global const int*)(upload + job_table.job_indices_offset))[group]]

INLINE int divide_up(int value, int divisor) {
  return (value + divisor - 1) / divisor;
}
