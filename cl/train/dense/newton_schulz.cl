// One Newton-Schulz step of Muon, for all matrices at once: X = P X, as `compute_newton_schulz_factor` says.
// Matrices are stored by row. Their row count is a multiple of 16, and their column count of 4.

/// Without `is_square`, writes G from X. With it, writes P from G; `is_first` then says that X has yet to be
/// divided by its norm, which P does too. A group computes one tile of 16x16, of which a work-item sums 4x4
/// elements over a part of the columns.
KERNEL multiply_by_transpose(__global const MatrixTile* tiles, __global const float* restrict matrices,
                             __global float* restrict products, int is_square, int is_first) {
  enum { kPartCount = GROUP / 16 };
  __local float part_sums[kPartCount][kTileSize * kTileSize + 1];
  const MatrixTile tile = tiles[get_group_id(0)];
  const int quad_count = (is_square ? tile.row_count : tile.column_count) / 4;
  const int part = get_local_id(0) % kPartCount, block = get_local_id(0) / kPartCount;
  const int row = block / 4 * 4, column = block % 4 * 4;
  __global const float4* quads =
      (__global const float4*)(matrices + (is_square ? tile.first_gram : tile.first_value));

  float4 sums[4] = {0, 0, 0, 0};
  _Pragma("unroll 4") for (int quad = part; quad < quad_count; quad += kPartCount) {
    float4 right[4];
    UNROLL for (int j = 0; j < 4; ++j) right[j] = quads[(tile.first_column + column + j) * quad_count + quad];
    UNROLL for (int i = 0; i < 4; ++i) {
      const float4 left = quads[(tile.first_row + row + i) * quad_count + quad];
      sums[i] += (float4)(dot(left, right[0]), dot(left, right[1]), dot(left, right[2]), dot(left, right[3]));
    }
  }
  UNROLL for (int i = 0; i < 4; ++i) vstore4(sums[i], 0, part_sums[part] + (row + i) * kTileSize + column);
  barrier(CLK_LOCAL_MEM_FENCE);

  float scale = 1;
  if (is_square && is_first) {
    float trace = 0;
    _Pragma("unroll 16") for (int i = 0; i < tile.row_count; ++i) trace +=
        matrices[tile.first_gram + i * (tile.row_count + 1)];
    scale = 1 / (sqrt(trace) + 1e-12f);
  }
  const float gram_scale = scale * scale;
  for (int i = get_local_id(0); i < kTileSize * kTileSize; i += GROUP) {
    float sum = 0;
    for (int k = 0; k < kPartCount; ++k) sum += part_sums[k][i];
    const int y = tile.first_row + i / kTileSize, x = tile.first_column + i % kTileSize;
    const int index = tile.first_gram + y * tile.row_count + x;
    products[index] = !is_square
                          ? sum
                          : scale * compute_newton_schulz_factor(matrices[index] * gram_scale,
                                                                 sum * gram_scale * gram_scale, x == y);
  }
}

/// `products = factors * matrices`, with square `factors`. A group computes 16 rows of GROUP / 2 columns, and
/// a work-item 2x4 elements.
KERNEL multiply_by_factor(__global const MatrixTile* tiles, __global const float* restrict factors,
                          __global const float* restrict matrices, __global float* restrict products) {
  const MatrixTile tile = tiles[get_group_id(0)];
  const int row = tile.first_row + get_local_id(0) / (GROUP / 8) * 2;
  const int quad = tile.first_column / 4 + get_local_id(0) % (GROUP / 8), quad_count = tile.column_count / 4;
  if (quad >= quad_count) return;
  __global const float4* left = (__global const float4*)(factors + tile.first_gram + row * tile.row_count);
  __global const float4* right = (__global const float4*)(matrices + tile.first_value) + quad;

  float4 sums[2] = {0, 0};
  _Pragma("unroll 4") for (int k = 0; k < tile.row_count / 4; ++k, right += 4 * quad_count) {
    UNROLL for (int i = 0; i < 2; ++i) {
      const float4 factor = left[i * tile.row_count / 4 + k];
      sums[i] += factor.x * right[0] + factor.y * right[quad_count] + factor.z * right[2 * quad_count] +
                 factor.w * right[3 * quad_count];
    }
  }
  __global float4* destination = (__global float4*)(products + tile.first_value) + row * quad_count + quad;
  destination[0] = sums[0];
  destination[quad_count] = sums[1];
}
