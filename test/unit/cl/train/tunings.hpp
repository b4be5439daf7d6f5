#pragma once

#include "cl/train/dense/training_tuning.hpp"
#include "test/support/opencl.hpp"

namespace detect::test {

/// Stands in for mma_instruction.cl, in groups of one warp. It follows the fragment layout of the PTX manual.
inline constexpr std::string_view kMmaEmulation = R"(
#undef UNROLL
#define UNROLL NO_UNROLL
#define BEGIN_WARP_KERNEL __local uint exchange[32 * 6];
#define multiply_tile(left, right, sums) emulate_mma(exchange, left, right, sums)

float read_fragment(__local const uint* exchange, int first_register, int g, int depth, int register_stride) {
  const uint pair = exchange[(4 * g + depth % 8 / 2) * 6 + first_register + depth / 8 * register_stride];
  return as_float(depth % 2 == 0 ? pair << 16 : pair & 0xffff0000);
}

__attribute__((noinline)) float4 multiply_fragments(__local const uint* exchange, int g, int t) {
  float4 sums = 0;
  for (int depth = 0; depth < 16; ++depth) {
    const float2 left = (float2)(read_fragment(exchange, 0, g, depth, 2), read_fragment(exchange, 1, g, depth, 2));
    const float2 right =
        (float2)(read_fragment(exchange, 4, 2 * t, depth, 1), read_fragment(exchange, 4, 2 * t + 1, depth, 1));
    sums += left.xxyy * right.xyxy;
  }
  return sums;
}

INLINE float4 emulate_mma(__local uint* exchange, uint4 left, uint2 right, float4 sums) {
  const int lane = get_local_id(0);
  vstore4(left, 0, exchange + 6 * lane);
  vstore2(right, 0, exchange + 6 * lane + 4);
  barrier(CLK_LOCAL_MEM_FENCE);
  sums += multiply_fragments(exchange, lane / 4, lane % 4);
  barrier(CLK_LOCAL_MEM_FENCE);
  return sums;
}

INLINE uint round_pair(float low, float high) {
  const uint2 bits = as_uint2((float2)(low, high)), halves = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  return halves.x | halves.y << 16;
}

INLINE uint2 transpose_pairs(uint first, uint second) {
  return (uint2)((first & 0xffff) | second << 16, first >> 16 | (second & 0xffff0000));
}
)";

/// On a device without tensor cores, bfloat16 products are emulated.
inline opencl::training::TrainingTuning make_tuning(opencl::training::ProductFormat format) {
  opencl::training::TrainingTuning tuning = opencl::training::get_training_tuning(opencl_context()->device());
  if (format == opencl::training::ProductFormat::bfloat16 && tuning.format != format) {
    tuning.mma_source = kMmaEmulation;
    tuning.mma_group_size = opencl::training::kWarpSize;
    tuning.program_count = 1;
  }
  tuning.format = format;
  return tuning;
}

}  // namespace detect::test
