// Comes first in every program that trains a dense model.

#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

typedef long Int64;

/// The sum of `value` over the group, in a fixed order, for every work-item. `scratch` has GROUP elements.
#define DEFINE_GROUP_SUM(name, Type)                                           \
  INLINE Type name(Type value, __local Type* scratch) {                        \
    const int index = get_local_id(0);                                         \
    scratch[index] = value;                                                    \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
    if (index < 8) {                                                           \
      for (int i = index + 8; i < GROUP; i += 8) scratch[index] += scratch[i]; \
    }                                                                          \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
    Type sum = 0;                                                              \
    for (int i = 0; i < 8; ++i) sum += scratch[i];                             \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
    return sum;                                                                \
  }
DEFINE_GROUP_SUM(sum_group_floats, float)
DEFINE_GROUP_SUM(sum_group_ints, int)
