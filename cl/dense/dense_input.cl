// From the octaves to the network input, in three passes over tensor 0. See "Network input" in docs/dense.md.
// A work-group takes a square of `kDenseAlignment` pixels, and a work-item one block of 4x4 pixels in it.

enum {
  kSquareBlocks = kDenseAlignment / kDenseBlockSize,
  kSquareCells = kDenseAlignment / kDenseCellSize,
  kSmoothedCells = kSquareCells + 2,  ///< Interpolation reads one more cell on each side.
};

#define FOR_BLOCKS(block) FOR_EACH(block, kSquareBlocks* kSquareBlocks)

/// This work-group's part of a tile.
typedef struct {
  int2 first_block;
  int2 grid;  ///< The tile's size in cells.
  __global int* luma_sums;
  __global int* deviation_sums;
  __global uint2* first_position;
  int width;  ///< Of the tile, in blocks.
} Square;

INLINE Square locate_square(__global const InputJob* job, __global uchar* tensors) {
  const TensorView input = job->input;
  const int index = (int)get_group_id(0) - job->first_group, squares_per_row = input.width / kSquareBlocks;
  const int2 first_block = (int2)(index % squares_per_row, index / squares_per_row) * (int)kSquareBlocks;
  const int2 grid = (int2)(input.width, input.height) / 2;
  __global int* sums = (__global int*)(tensors + job->cell_sums);
  __global uint2* positions = (__global uint2*)(tensors + input.offset);
  return (Square){first_block,
                  grid,
                  sums,
                  sums + grid.x * grid.y,
                  positions + 3 * (first_block.y * input.width + first_block.x),
                  input.width};
}

/// Two words of luma rows, two more, and the two of chroma.
INLINE __global uint2* get_position(const Square* square, int block) {
  return square->first_position + 3 * (block / kSquareBlocks * square->width + block % kSquareBlocks);
}

INLINE int16 load_luma(__global const uint2* position) {
  return convert_int16(as_uchar16((uint4)(position[0], position[1])));
}

INLINE void store_luma(__global uint2* position, uchar16 luma) {
  position[0] = as_uint2(luma.lo);
  position[1] = as_uint2(luma.hi);
}

INLINE int sum_lanes(int16 values) {
  const int4 sums = values.s0123 + values.s4567 + values.s89ab + values.scdef;
  return sums.x + sums.y + sums.z + sums.w;
}

/// The pixels of a level at four pairs of coordinates.
INLINE uchar4 sample_level(LevelPlane plane, __global const uchar* upload, __global const uchar* planes,
                           int4 x, int4 y) {
  __global const uchar* pixels = get_pixels(plane.octave, upload, planes);
  const int stride = plane.octave.stride;
  if (plane.columns < 0) {
    const int4 i = min(y, (int4)(plane.octave.height - 1)) * stride + min(x, (int4)(plane.octave.width - 1));
    return (uchar4)(pixels[i.x], pixels[i.y], pixels[i.z], pixels[i.w]);
  }
  __global const uint* columns = (__global const uint*)(upload + plane.columns);
  __global const uint* rows = (__global const uint*)(upload + plane.rows);
#define SAMPLE(i) sample(pixels, stride, columns[x.i], rows[y.i])
  return (uchar4)(SAMPLE(s0), SAMPLE(s1), SAMPLE(s2), SAMPLE(s3));
#undef SAMPLE
}

INLINE uint sample_chroma(LevelPlane plane, __global const uchar* upload, __global const uchar* planes,
                          int2 origin) {
  if (plane.octave.width == 0) return kNeutralChroma;
  return normalize_chroma_quad(
      sample_level(plane, upload, planes, origin.x + (int4)(0, 1, 0, 1), origin.y + (int4)(0, 0, 1, 1)));
}

/// Adds the sums of the square's blocks in twos each way, and stores them among the tile's `cell_sums`.
INLINE void store_cell_sums(const Square* square, __local const int* block_sums, __global int* cell_sums) {
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_EACH(i, kSquareCells * kSquareCells) {
    const int column = i % kSquareCells, row = i / kSquareCells;
    __local const int* sums = block_sums + 2 * (row * kSquareBlocks + column);
    cell_sums[(square->first_block.y / 2 + row) * square->grid.x + square->first_block.x / 2 + column] =
        sums[0] + sums[1] + sums[kSquareBlocks] + sums[kSquareBlocks + 1];
  }
}

/// The sum over the 3x3 cells around cell `index` of the square's `kSmoothedCells` x `kSmoothedCells`.
INLINE int sum_neighborhood(const Square* square, __global const int* cell_sums, int index) {
  const int2 last = square->grid - 1;
  const int2 center = clamp(
      square->first_block / 2 + (int2)(index % kSmoothedCells, index / kSmoothedCells) - 1, (int2)0, last);
  int sum = 0;
#pragma unroll
  for (int i = 0; i < 9; ++i) {
    const int2 cell = clamp(center + (int2)(i % 3 - 1, i / 3 - 1), (int2)0, last);
    sum += cell_sums[cell.y * square->grid.x + cell.x];
  }
  return sum;
}

/// The values at a block's 16 pixels, which all lie between the same four `cells`.
INLINE int16 interpolate_block(__local const int* cells, int block) {
  const int x = block % kSquareBlocks * kDenseBlockSize, y = block / kSquareBlocks * kDenseBlockSize;
  cells += (get_first_cell(y) + 1) * kSmoothedCells + get_first_cell(x) + 1;
  int values[16];
#pragma unroll
  for (int i = 0; i < 16; ++i) {
    values[i] =
        interpolate_cells(interpolate_cells(cells[0], cells[kSmoothedCells], y + i / 4),
                          interpolate_cells(cells[1], cells[kSmoothedCells + 1], y + i / 4), x + i % 4);
  }
  return vload16(0, values);
}

/// Writes the raw luma, the final chroma and the cells' sums of luma. It also zeroes the first `clear_count`
/// words of `lists`, which saves a launch.
KERNEL sample_blocks(__global const uchar* restrict upload, JobTable job_table,
                     __global uchar* restrict tensors, __global const uchar* restrict planes,
                     __global int* restrict lists, int clear_count) {
  __local int block_sums[kSquareBlocks * kSquareBlocks];
  FOR_ALL(i, clear_count) lists[i] = 0;
  __global const InputJob* job = &GET_JOB(InputJob, upload, job_table, get_group_id(0));
  const Square square = locate_square(job, tensors);
  FOR_BLOCKS(block) {
    const int2 origin = (int2)(job->x, job->y) +
                        (square.first_block + (int2)(block % kSquareBlocks, block / kSquareBlocks)) * 4;
    const LevelPlane plane = job->planes[0];
#define ROW(i) sample_level(plane, upload, planes, origin.x + (int4)(0, 1, 2, 3), (int4)(origin.y + i))
    const uchar16 luma = (uchar16)(ROW(0), ROW(1), ROW(2), ROW(3));
#undef ROW
    const uint2 chroma = (uint2)(sample_chroma(job->planes[1], upload, planes, origin / 2),
                                 sample_chroma(job->planes[2], upload, planes, origin / 2));
    __global uint2* position = get_position(&square, block);
    store_luma(position, luma);
    position[2] = chroma;
    block_sums[block] = sum_lanes(convert_int16(luma));
  }
  store_cell_sums(&square, block_sums, square.luma_sums);
}

KERNEL sum_deviations(__global const uchar* restrict upload, JobTable job_table, __global uchar* tensors) {
  __local int means[kSmoothedCells * kSmoothedCells], block_sums[kSquareBlocks * kSquareBlocks];
  const Square square = locate_square(&GET_JOB(InputJob, upload, job_table, get_group_id(0)), tensors);
  FOR_EACH(i, kSmoothedCells * kSmoothedCells)
  means[i] = compute_local_mean(sum_neighborhood(&square, square.luma_sums, i));
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_BLOCKS(block) {
    const int16 centered = 16 * load_luma(get_position(&square, block)) - interpolate_block(means, block);
    block_sums[block] = sum_lanes(max(centered, -centered) >> 2);
  }
  store_cell_sums(&square, block_sums, square.deviation_sums);
}

KERNEL normalize_blocks(__global const uchar* restrict upload, JobTable job_table, __global uchar* tensors) {
  __local int means[kSmoothedCells * kSmoothedCells], deviations[kSmoothedCells * kSmoothedCells];
  const Square square = locate_square(&GET_JOB(InputJob, upload, job_table, get_group_id(0)), tensors);
  FOR_EACH(i, kSmoothedCells * kSmoothedCells) {
    means[i] = compute_local_mean(sum_neighborhood(&square, square.luma_sums, i));
    deviations[i] = compute_local_deviation(sum_neighborhood(&square, square.deviation_sums, i));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_BLOCKS(block) {
    __global uint2* position = get_position(&square, block);
    int centered[16], deviation[16];
    vstore16(16 * load_luma(position) - interpolate_block(means, block), 0, centered);
    vstore16(interpolate_block(deviations, block), 0, deviation);
#pragma unroll
    for (int i = 0; i < 16; ++i) centered[i] = normalize_luma(centered[i], deviation[i]);
    store_luma(position, convert_uchar16(vload16(0, centered)));
  }
}
