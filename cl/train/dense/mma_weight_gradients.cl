// The weight gradients of a `ConvProduct` on tensor cores. The host repeats this file for each shape, with
// these macros: KERNEL_NAME, PRODUCT, and in 16s OUTPUT_TILES, a warp's output channels, and DEPTH_TILES, the
// rows that it reads at once.
//
// The instruction's depth runs over 16 rows of the product, of which work-item 4g + t reads t, t + 4, t + 8
// and t + 12: chunk g of the warp's block, and output channels 2g and 2g + 1 of each tile. It transposes them
// in its registers. The chunks' channel j is the right operand of the j-th instruction.

KERNEL KERNEL_NAME(WEIGHT_GRADIENT_PARAMETERS) {
  BEGIN_WARP_KERNEL
  const ConvProduct product = PRODUCT;
  const uint row_count = get_row_count(product), channel_count = product.destination_channel_count;
  const uint block_count = get_chunk_count(product) / kBlockChunks + 1;
  const uint output_block_count = channel_count / (kTileSize * OUTPUT_TILES);
  const uint lane = get_local_id(0) % kWarpSize, g = lane / 4, t = lane % 4;
  const uint warp = (uint)get_global_id(0) / kWarpSize, slice = warp / block_count / output_block_count;
  const uint first_chunk = warp % block_count * kBlockChunks;
  const uint first_channel = warp / block_count % output_block_count * kTileSize * OUTPUT_TILES + 2 * g;
  const uint step_rows = kTileSize * DEPTH_TILES;
  const uint step_count = (row_count + step_rows - 1) / step_rows, slice_steps = slice_row_count / step_rows;
  const uint end_step = min((slice + 1) * slice_steps, step_count);

  float4 sums[OUTPUT_TILES][kChunkSize];
  UNROLL for (int i = 0; i < OUTPUT_TILES; ++i) {
    UNROLL for (int j = 0; j < kChunkSize; ++j) sums[i][j] = 0;
  }
  __global const uint* gradient_pairs = (__global const uint*)output_gradients + first_channel / 2;
  for (uint step = slice * slice_steps; step < end_step; ++step) {
    uint values[4 * DEPTH_TILES][4], gradients[4 * DEPTH_TILES][OUTPUT_TILES];
    UNROLL for (int k = 0; k < 4 * DEPTH_TILES; ++k) {
      const uint row = step * step_rows + 4 * k + t;
      const bool is_valid = row_count % step_rows == 0 || row < row_count;
      const uint4 chunk =
          source[is_valid ? find_chunk_or_ones(product, row, first_chunk + g) : get_zero_chunk(product)];
      values[k][0] = chunk.x, values[k][1] = chunk.y, values[k][2] = chunk.z, values[k][3] = chunk.w;
      __global const uint* pairs =
          gradient_pairs + (size_t)(is_valid ? step * step_rows + t : 0) * (channel_count / 2);
      UNROLL for (int i = 0; i < OUTPUT_TILES; ++i) {
        gradients[k][i] = pairs[(is_valid ? 4 * k * (channel_count / 2) : 0) + i * kTileSize / 2];
      }
    }
    UNROLL for (int k = 0; k < 4 * DEPTH_TILES; k += 4) {
      uint4 left[OUTPUT_TILES];
      UNROLL for (int i = 0; i < OUTPUT_TILES; ++i) {
        left[i] = (uint4)(transpose_pairs(gradients[k][i], gradients[k + 1][i]),
                          transpose_pairs(gradients[k + 2][i], gradients[k + 3][i]));
      }
      UNROLL for (int j = 0; j < kChunkSize / 2; ++j) {
        const uint4 right = (uint4)(transpose_pairs(values[k][j], values[k + 1][j]),
                                    transpose_pairs(values[k + 2][j], values[k + 3][j]));
        UNROLL for (int i = 0; i < OUTPUT_TILES; ++i) {
          sums[i][2 * j] = multiply_tile(left[i], right.xz, sums[i][2 * j]);
          sums[i][2 * j + 1] = multiply_tile(left[i], right.yw, sums[i][2 * j + 1]);
        }
      }
    }
  }
  if (slice * slice_steps >= step_count) return;
  partial_sums += first_partial_sum;
  UNROLL for (int i = 0; i < OUTPUT_TILES; ++i) {
#define STORE_PARTIAL_SUM(component, channel, chunk)                                                   \
  if (chunk <= get_chunk_count(product))                                                               \
  partial_sums[find_partial_sum(product, slice, channel, chunk)] =                                     \
      (float8)(sums[i][0].component, sums[i][1].component, sums[i][2].component, sums[i][3].component, \
               sums[i][4].component, sums[i][5].component, sums[i][6].component, sums[i][7].component)
    const uint channel = first_channel + kTileSize * i, chunk = first_chunk + 2 * t;
    STORE_PARTIAL_SUM(x, channel, chunk);
    STORE_PARTIAL_SUM(y, channel, chunk + 1);
    STORE_PARTIAL_SUM(z, channel + 1, chunk);
    STORE_PARTIAL_SUM(w, channel + 1, chunk + 1);
  }
}
