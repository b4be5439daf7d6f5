// NVIDIA's tensor-core product of 8-bit matrices, from compute capability 8.0 on.
// Tests replace this file with an emulation.

#define UNROLL_DEPTH _Pragma("unroll 32")
/// Keeps the compiler from hoisting what depends on `value` out of a loop, which would spill registers.
#define MAKE_OPAQUE(value) asm volatile("" : "+r"(value))

/// Adds a 16x32 matrix of values times a 32x8 one of weights to `sums`, across a warp. Each `uint` is four
/// consecutive bytes in depth. Work-item 4g + t of the warp holds:
///   upper, lower: rows g and g + 8, with x from depth 4t and y from depth 16 + 4t;
///   weights: column g at the same depths;
///   sums.xy: row g at columns 2t and 2t + 1;   sums.zw: the same of row g + 8.
INLINE int4 multiply_fragments(uint2 upper, uint2 lower, uint2 weights, int4 sums) {
  int a = sums.x, b = sums.y, c = sums.z, d = sums.w;
  asm volatile(
      "mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+r"(a), "+r"(b), "+r"(c), "+r"(d)
      : "r"(upper.x), "r"(lower.x), "r"(upper.y), "r"(lower.y), "r"(weights.x), "r"(weights.y));
  return (int4)(a, b, c, d);
}
