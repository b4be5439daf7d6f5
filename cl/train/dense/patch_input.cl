// Draws the verifier's patches from the dense network's outputs, and renders them. Within a crop, the cells
// of all heads are numbered in one row of `crop_cell_count`, and a head's begin at `first_cell`.

/// A head has `size` cells each way, and each has `pitch` floats.
#define HEAD_PARAMETERS HeadConfig head, __global const float *restrict outputs, int size, int pitch

KERNEL compute_priorities(BATCH_PARAMETER, HEAD_PARAMETERS, int class_count, int crop_count, int first_cell,
                          int crop_cell_count, __global float* restrict priorities) {
  const int crop_index = (int)get_global_id(0) / (size * size), cell = (int)get_global_id(0) % (size * size);
  if (crop_index >= crop_count) return;
  const float priority = compute_proposal_priority(class_count, head, get_crop(batch, crop_index)->seed,
                                                   outputs + crop_index * size * size * pitch, pitch, size,
                                                   cell % size, cell / size);
  priorities[crop_index * crop_cell_count + first_cell + cell] = fmax(priority, -MAXFLOAT);
}

/// A group takes one crop. Of equal priorities the earlier cell wins. The chosen ones become minus infinity.
KERNEL choose_cells(__global float* priorities, int crop_cell_count, __global int* restrict chosen_cells) {
  __local float best_priorities[GROUP];
  __local int best_cells[GROUP];
  const int item = get_local_id(0);
  priorities += get_group_id(0) * crop_cell_count;
  for (int rank = 0; rank < kPatchesPerCrop; ++rank) {
    float best_priority = -INFINITY;
    int best_cell = 0;
    for (int cell = item; cell < crop_cell_count; cell += GROUP) {
      if (priorities[cell] > best_priority) best_priority = priorities[cell], best_cell = cell;
    }
    best_priorities[item] = best_priority;
    best_cells[item] = best_cell;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item == 0) {
      for (int i = 1; i < GROUP; ++i) {
        const float priority = best_priorities[i];
        const int cell = best_cells[i];
        if (priority > best_priority || (priority == best_priority && cell < best_cell))
          best_priority = priority, best_cell = cell;
      }
      chosen_cells[get_group_id(0) * kPatchesPerCrop + rank] = best_cell;
      priorities[best_cell] = -INFINITY;
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
}

/// Writes the patches whose cells belong to `head`.
KERNEL make_patches(BATCH_PARAMETER, HEAD_PARAMETERS, int crop_count, int first_cell,
                    __global const int* restrict chosen_cells, __global Patch* restrict patches) {
  const int index = get_global_id(0), crop_index = index / kPatchesPerCrop;
  if (crop_index >= crop_count) return;
  const int cell = chosen_cells[index] - first_cell;
  if (cell < 0 || cell >= size * size) return;
  __global const Crop* crop = get_crop(batch, crop_index);
  patches[index] =
      make_patch(head, cell % size, cell / size, outputs + (crop_index * size * size + cell) * pitch,
                 crop->seed, get_objects(batch, crop), crop->object_count);
}

enum {
  kPatchBlocks = kPatchSize / kDenseBlockSize,
  kPatchArea = kPatchSize * kPatchSize,
  kChromaSize = kPatchSize / 2
};

/// Pixel `index` of the middle half of a patch.
INLINE int read_middle(__local const uchar* luma, int index) {
  return luma[(kPatchSize / 4 + index / (kPatchSize / 2)) * kPatchSize + kPatchSize / 4 +
              index % (kPatchSize / 2)];
}

/// A group takes one patch, and writes the verifier's input.
KERNEL render_patches(BATCH_PARAMETER, PIXEL_PARAMETERS, __global const Patch* restrict patches,
                      __global Quad* restrict input) {
  __local uchar luma[kPatchArea], chroma[kPatchArea / 2];
  __local int scratch[GROUP];
  const uint item = get_local_id(0), index = get_group_id(0), crop_index = index / kPatchesPerCrop;
  __global const Crop* crop = get_crop(batch, crop_index);
  __global const uchar* pixels = GET_PIXELS(crop_index);
  const CenterBox box = patches[index].box;
  NO_UNROLL for (uint i = item; i < kPatchArea; i += GROUP) {
    luma[i] = render_patch_sample(pixels, crop, box, 0, i % kPatchSize, i / kPatchSize);
  }
  NO_UNROLL for (uint i = item; i < kPatchArea / 2; i += GROUP) {
    const uint row = i / kChromaSize;
    chroma[i] =
        render_patch_sample(pixels, crop, box, row < kChromaSize ? 1 : 2, i % kChromaSize, row % kChromaSize);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  int sum = 0, deviation_sum = 0;
  for (int i = item; i < kPatchArea / 4; i += GROUP) sum += read_middle(luma, i);
  const int mean = compute_patch_mean(sum_group_ints(sum, scratch));
  for (int i = item; i < kPatchArea / 4; i += GROUP) deviation_sum += abs(read_middle(luma, i) - mean);
  const int gain = compute_patch_gain(sum_group_ints(deviation_sum, scratch));

  enum { kQuadCount = kPatchBlocks * kPatchBlocks * kInputQuads };
  for (uint i = item; i < kQuadCount; i += GROUP) {
    const uint quad = i % kInputQuads, x = i / kInputQuads % kPatchBlocks, y = i / kInputQuads / kPatchBlocks;
    int values[4];
    UNROLL for (int k = 0; k < 4; ++k) {
      const uint chroma_row = (quad - kLumaQuads) * kChromaSize + 2 * y + k / 2;
      values[k] = quad < kLumaQuads
                      ? normalize_patch_luma(luma[(4 * y + quad) * kPatchSize + 4 * x + k], mean, gain)
                      : normalize_chroma(chroma[chroma_row * kChromaSize + 2 * x + k % 2]);
    }
    input[index * kQuadCount + i] = to_input_quad(values);
  }
}
