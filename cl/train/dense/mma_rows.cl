// A `ConvProduct` on tensor cores. The host repeats this file for each shape, with these macros:
// KERNEL_NAME, PRODUCT, EPILOGUE, and a warp's share in 16s: ROW_TILES and COLUMN_TILES.
//
// A sum does not depend on the order of its terms. So each work-item reads whole chunks straight from the
// cache, and hands them to the instruction as whichever depths it holds; no local memory is needed.
// The weights are stored by step, column and chunk of the step. Within each 16, their columns are permuted so
// that a work-item gets four neighboring channels.

KERNEL KERNEL_NAME(PRODUCT_PARAMETERS) {
  BEGIN_WARP_KERNEL
  const ConvProduct product = PRODUCT;
  const uint row_count = get_row_count(product), column_count = get_column_count(product);
  const uint chunk_count = get_chunk_count(product), block_count = column_count / (kTileSize * COLUMN_TILES);
  const uint lane = get_local_id(0) % kWarpSize, g = lane / 4, t = lane % 4, group = get_group_id(0);
  const uint warp = group / block_count * (GROUP / kWarpSize) + (uint)get_local_id(0) / kWarpSize;
  const uint first_row = warp * kTileSize * ROW_TILES + g;
  const uint first_column = group % block_count * kTileSize * COLUMN_TILES;

  RowOrigin origins[2 * ROW_TILES];
  float4 sums[ROW_TILES][2 * COLUMN_TILES];
  UNROLL for (int i = 0; i < 2 * ROW_TILES; ++i) {
    origins[i] = get_row_origin(product, min(first_row + 8 * i, row_count - 1));
    UNROLL for (int j = 0; j < 2 * COLUMN_TILES; ++j) sums[i / 2][j] = 0;
  }
  weights += first_weight_chunk + first_column * kStepChunks + lane;
  NO_UNROLL for (uint first_chunk = 0; first_chunk < chunk_count; first_chunk += kStepChunks) {
    const TapOffset offset = get_tap_offset(product, first_chunk + t);
    const bool is_valid = chunk_count % kStepChunks == 0 || first_chunk + t < chunk_count;
    uint4 left[2 * ROW_TILES], right[2 * COLUMN_TILES];
    UNROLL for (int i = 0; i < 2 * ROW_TILES; ++i) {
      left[i] = source[find_chunk(product, origins[i], offset, is_valid, get_zero_chunk(product))];
    }
    UNROLL for (int j = 0; j < 2 * COLUMN_TILES; ++j) right[j] = weights[j * kWarpSize];
    weights += column_count * kStepChunks;
    UNROLL for (int i = 0; i < ROW_TILES; ++i) {
      const uint4 upper = left[2 * i], lower = left[2 * i + 1];
      UNROLL for (int j = 0; j < 2 * COLUMN_TILES; ++j) {
        sums[i][j] = multiply_tile((uint4)(upper.x, lower.x, upper.y, lower.y), right[j].xy, sums[i][j]);
        sums[i][j] = multiply_tile((uint4)(upper.z, lower.z, upper.w, lower.w), right[j].zw, sums[i][j]);
      }
    }
  }

  // All reads come before the first write, so that they need not wait for each other.
  const bool is_whole = row_count % (GROUP / kWarpSize * kTileSize * ROW_TILES) == 0;
  float4 results[2 * ROW_TILES][COLUMN_TILES];
  uint indices[2 * ROW_TILES][COLUMN_TILES];
  UNROLL for (int i = 0; i < 2 * ROW_TILES; ++i) {
    const uint row = is_whole ? first_row + 8 * i : min(first_row + 8 * i, row_count - 1);
    UNROLL for (int j = 0; j < COLUMN_TILES; ++j) {
      const float4 first = sums[i / 2][2 * j], second = sums[i / 2][2 * j + 1];
      const float4 quad = i % 2 == 0 ? (float4)(first.xy, second.xy) : (float4)(first.zw, second.zw);
      const uint column = first_column + kTileSize * j + 4 * t;
      indices[i][j] = find_destination_quad(product, row, column);
      results[i][j] = APPLY_EPILOGUE(EPILOGUE, quad, column, indices[i][j]);
    }
  }
  UNROLL for (int i = 0; i < 2 * ROW_TILES; ++i) {
    UNROLL for (int j = 0; j < COLUMN_TILES; ++j) {
      if (is_whole || first_row + 8 * i < row_count)
        store_result(EPILOGUE, destination, indices[i][j], results[i][j]);
    }
  }
}
