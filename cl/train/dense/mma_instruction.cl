// NVIDIA's tensor-core product of bfloat16 matrices, from compute capability 8.0 on.

/// Begins a kernel that calls `multiply_tile`. Tests emulate the instruction, and declare local memory here.
#define BEGIN_WARP_KERNEL

/// Adds a 16x16 matrix times a 16x8 one to `sums`, across a warp. Each `uint` is two neighbors in depth.
/// Work-item 4g + t of the warp holds:
///   left.xy: rows g and g + 8 at depths 2t and 2t + 1;   left.zw: the same at 8 more in depth;
///   right.x: column g at depths 2t and 2t + 1;           right.y: the same at 8 more in depth;
///   sums.xy: row g at columns 2t and 2t + 1;             sums.zw: the same of row g + 8.
INLINE float4 multiply_tile(uint4 left, uint2 right, float4 sums) {
  float a = sums.x, b = sums.y, c = sums.z, d = sums.w;
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+f"(a), "+f"(b), "+f"(c), "+f"(d)
      : "r"(left.x), "r"(left.y), "r"(left.z), "r"(left.w), "r"(right.x), "r"(right.y));
  return (float4)(a, b, c, d);
}

/// Rounds two floats to bfloat16, to the nearest even. `low` becomes the lower half.
INLINE uint round_pair(float low, float high) {
  uint pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  return pair;
}

/// Transposes a 2x2 matrix of 16-bit values, whose rows are `first` and `second`.
INLINE uint2 transpose_pairs(uint first, uint second) {
  uint low, high;
  asm("prmt.b32 %0, %1, %2, 0x5410;" : "=r"(low) : "r"(first), "r"(second));
  asm("prmt.b32 %0, %1, %2, 0x7632;" : "=r"(high) : "r"(first), "r"(second));
  return (uint2)(low, high);
}
