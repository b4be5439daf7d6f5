// Renders the crops, and normalizes them as docs/dense.md says. A work-item takes one block of 4x4 pixels,
// which is one position of the network's input; a crop has `size` blocks each way.

#define FOR_BLOCK_PIXELS(i) UNROLL for (int i = 0; i < kDenseBlockSize; ++i)

typedef struct {
  int crop_index;
  int x, y;
} BlockPosition;

INLINE BlockPosition get_block_position(uint index, uint size) {
  return (BlockPosition){index / size / size, index % size, index / size % size};
}

/// Writes the input's chroma channels, and each block's luma and its sum.
KERNEL render_crops(BATCH_PARAMETER, PIXEL_PARAMETERS, int size, int block_count,
                    __global uchar4* restrict luma, __global int* restrict block_sums,
                    __global Quad* restrict input) {
  const int index = get_global_id(0);
  if (index >= block_count) return;
  const BlockPosition block = get_block_position(index, size);
  __global const Crop* crop = get_crop(batch, block.crop_index);
  __global const uchar* pixels = GET_PIXELS(block.crop_index);
  int values[4], sum = 0;
  NO_UNROLL for (int row = 0; row < kDenseBlockSize; ++row) {
    FOR_BLOCK_PIXELS(i)
    sum += values[i] = render_sample(pixels, crop, 0, 0, 4 * block.x + i, 4 * block.y + row);
    luma[row * block_count + index] = (uchar4)(values[0], values[1], values[2], values[3]);
  }
  block_sums[index] = sum;
  NO_UNROLL for (int plane = 0; plane < 2; ++plane) {
    FOR_BLOCK_PIXELS(i) {
      values[i] = normalize_chroma(
          render_sample(pixels, crop, 1 + plane, 0, 2 * block.x + i % 2, 2 * block.y + i / 2));
    }
    input[index * kInputQuads + kLumaQuads + plane] = to_input_quad(values);
  }
}

/// A work-item takes one cell of 2x2 blocks, and sums the 3x3 cells around it.
KERNEL smooth_cells(__global const int2* restrict block_sums, int size, int block_count, int is_deviation,
                    __global int* restrict cells) {
  const int index = get_global_id(0), cell_count = size / 2;
  if (index >= block_count / 4) return;
  const BlockPosition cell = get_block_position(index, cell_count);
  int2 sums = 0;
  UNROLL for (int i = 0; i < 9; ++i) {
    const int x = clamp(cell.x + i % 3 - 1, 0, cell_count - 1),
              y = clamp(cell.y + i / 3 - 1, 0, cell_count - 1);
    const int upper = (cell.crop_index * size + 2 * y) * cell_count + x;
    sums += block_sums[upper] + block_sums[upper + cell_count];
  }
  cells[index] =
      is_deviation ? compute_local_deviation(sums.x + sums.y) : compute_local_mean(sums.x + sums.y);
}

/// The four cells around a block, by rows. All its pixels lie between the same ones.
INLINE int4 read_cells(__global const int* restrict cells, BlockPosition block, int size) {
  const int count = size / 2, x = get_first_cell(4 * block.x), y = get_first_cell(4 * block.y);
  const int left = max(x, 0), right = min(x + 1, count - 1);
  const int upper = (block.crop_index * count + max(y, 0)) * count;
  const int lower = (block.crop_index * count + min(y + 1, count - 1)) * count;
  return (int4)(cells[upper + left], cells[upper + right], cells[lower + left], cells[lower + right]);
}

INLINE int interpolate_at(int4 cells, BlockPosition block, int column, int row) {
  const int y = 4 * block.y + row;
  return interpolate_cells(interpolate_cells(cells.x, cells.z, y), interpolate_cells(cells.y, cells.w, y),
                           4 * block.x + column);
}

INLINE int center_luma(uchar4 luma, int4 means, BlockPosition block, int column, int row) {
  const int pixel = column == 0 ? luma.x : column == 1 ? luma.y : column == 2 ? luma.z : luma.w;
  return 16 * pixel - interpolate_at(means, block, column, row);
}

KERNEL sum_deviations(__global const uchar4* restrict luma, __global const int* restrict means, int size,
                      int block_count, __global int* restrict block_sums) {
  const int index = get_global_id(0);
  if (index >= block_count) return;
  const BlockPosition block = get_block_position(index, size);
  const int4 mean_cells = read_cells(means, block, size);
  int sum = 0;
  FOR_BLOCK_PIXELS(row) {
    FOR_BLOCK_PIXELS(i)
    sum += abs(center_luma(luma[row * block_count + index], mean_cells, block, i, row)) >> 2;
  }
  block_sums[index] = sum;
}

/// Writes the input's luma channels.
KERNEL normalize_crops(__global const uchar4* restrict luma, __global const int* restrict means,
                       __global const int* restrict deviations, int size, int block_count,
                       __global Quad* restrict input) {
  const int index = get_global_id(0);
  if (index >= block_count) return;
  const BlockPosition block = get_block_position(index, size);
  const int4 mean_cells = read_cells(means, block, size),
             deviation_cells = read_cells(deviations, block, size);
  FOR_BLOCK_PIXELS(row) {
    int values[4];
    FOR_BLOCK_PIXELS(i) {
      values[i] = normalize_luma(center_luma(luma[row * block_count + index], mean_cells, block, i, row),
                                 interpolate_at(deviation_cells, block, i, row));
    }
    input[index * kInputQuads + row] = to_input_quad(values);
  }
}
