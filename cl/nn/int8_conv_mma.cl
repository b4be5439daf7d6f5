// A convolution on tensor cores, as a product of matrices whose rows are output positions. `shape` must be a
// constant. A warp computes one tile, and reads its operands directly through the cache.
//
// The depth is the kernel's window in octets of 8 input channels. In step s, work-item 4g + t holds octet
// 4s + t, so one load gives both halves of a fragment. The weights are stored in the order of the work-items,
// with their columns permuted such that work-item 4g + t gets channels 4t to 4t + 3 of each block.

#define FOR_HALF_TILES(h) \
  UNROLL for (int h = 0; h < 2 * kMaxMmaRowTiles; ++h) if (8 * h < shape.tile_position_count)
#define FOR_ROW_TILES(r) \
  UNROLL for (int r = 0; r < kMaxMmaRowTiles; ++r) if (kMmaRows * r < shape.tile_position_count)
#define FOR_TILE_BLOCKS(b) UNROLL for (int b = 0; b < kMaxMmaBlocks; ++b) if (b < shape.tile_block_count)
#define FOR_PREFETCH_STEPS(s)                   \
  UNROLL for (int s = 0; s < kMaxPrefetchSteps; \
              ++s) if (s < shape.prefetch_step_count && first_step + s < step_count)

/// Octet `4 * step + t` of the window at `origin`. Past the window's end the weights are zero.
INLINE uint2 load_octet(ConvShape shape, __global const uint2* values, TensorView input, int2 origin,
                        int step, int t) {
  const int octet_count = shape.input_channel_count / 8, octet = 4 * step + t;
  // If a step lies within one tap, this is a constant.
  const int tap = (uint)(octet_count % 4 == 0 ? 4 * step : octet) / octet_count;
  const int dy = (uint)tap / shape.kernel_size, dx = tap - dy * shape.kernel_size;
  __global const uint2* window = values + (origin.y * input.width + origin.x) * octet_count + t;
  const bool is_valid = is_inside(input, origin.x + dx, origin.y + dy);
  return is_valid ? (window + dy * (input.width - shape.kernel_size) * octet_count)[4 * step]
                  : (uint2)(0x01010101 * shape.padding_value);
}

INLINE void run_conv_item(ConvShape shape, ConvParameters conv, ConvBuffers buffers, TensorView input,
                          TensorView output, int item) {
  MAKE_OPAQUE(item);
  const int lane = item & (kWarpSize - 1), g = lane / 4, t = lane % 4;
  const uint tile = (uint)item / kWarpSize, tiles_per_row = count_conv_blocks(shape) / shape.tile_block_count;
  const int first_block = tile % tiles_per_row * shape.tile_block_count;
  const int first_position = tile / tiles_per_row * shape.tile_position_count + g;
  const int step_count =
      divide_up(shape.kernel_size * shape.kernel_size * shape.input_channel_count, kMmaDepth);
  __global const uint2* values = (__global const uint2*)(buffers.tensors + input.offset);
  __global const uint4* weights =
      buffers.parameters + conv.weights + first_block * step_count * kWarpSize + lane;

  int2 origins[2 * kMaxMmaRowTiles];
  FOR_HALF_TILES(h) origins[h] = get_window_origin(shape, output, first_position + 8 * h);
  int4 low_sums[kMaxMmaRowTiles][kMaxMmaBlocks], high_sums[kMaxMmaRowTiles][kMaxMmaBlocks];
  FOR_TILE_BLOCKS(b) {
    const int4 biases = as_int4(buffers.parameters[conv.biases + 4 * (first_block + b) + t]);
    FOR_ROW_TILES(r) {
      low_sums[r][b] = biases.xyxy;
      high_sums[r][b] = biases.zwzw;
    }
  }

  UNROLL_DEPTH
  for (int first_step = 0; first_step < step_count; first_step += shape.prefetch_step_count) {
    uint2 octets[kMaxPrefetchSteps][2 * kMaxMmaRowTiles];
    uint4 columns[kMaxPrefetchSteps][kMaxMmaBlocks];
    FOR_PREFETCH_STEPS(s) {
      FOR_TILE_BLOCKS(b) columns[s][b] = weights[(b * step_count + first_step + s) * kWarpSize];
      FOR_HALF_TILES(h) octets[s][h] = load_octet(shape, values, input, origins[h], first_step + s, t);
    }
    FOR_PREFETCH_STEPS(s) FOR_ROW_TILES(r) FOR_TILE_BLOCKS(b) {
      const uint2 upper = octets[s][2 * r], lower = octets[s][2 * r + 1];
      low_sums[r][b] = multiply_fragments(upper, lower, columns[s][b].lo, low_sums[r][b]);
      high_sums[r][b] = multiply_fragments(upper, lower, columns[s][b].hi, high_sums[r][b]);
    }
  }

  FOR_ROW_TILES(r) FOR_TILE_BLOCKS(b) {
    const int position = first_position + kMmaRows * r, quad = 4 * (first_block + b) + t;
    store_quad(shape, conv.shift, buffers.tensors, output, position, quad,
               (int4)(low_sums[r][b].lo, high_sums[r][b].lo));
    store_quad(shape, conv.shift, buffers.tensors, output, position + 8, quad,
               (int4)(low_sums[r][b].hi, high_sums[r][b].hi));
  }
}
