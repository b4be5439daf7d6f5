// The losses, and the gradients of the heads. A work-item takes one cell or patch, and each group writes its
// sums.

/// `float_gradients` is where the shared functions write; its padding channels stay 0.
#define LOSS_PARAMETERS                                                                             \
  LossConfig config, int count, __global float *float_gradients, __global Quad *restrict gradients, \
      __global GroupLoss *restrict group_losses, int first_group

INLINE void convert_gradients(__global const float* float_gradients, __global Quad* gradients, int index,
                              int pitch) {
  for (int i = index * pitch / 4; i < (index + 1) * pitch / 4; ++i)
    gradients[i] = to_quad(vload4(i, float_gradients));
}

/// `scratch` has GROUP elements. A group's sample count is exact in a float.
INLINE void store_group_loss(float loss, bool is_sample, __local float* scratch,
                             __global GroupLoss* group_losses) {
  GroupLoss sums;
  sums.loss = sum_group_floats(loss, scratch);
  sums.sample_count = (int)sum_group_floats(is_sample, scratch);
  if (get_local_id(0) == 0) group_losses[get_group_id(0)] = sums;
}

KERNEL compute_cell_losses(BATCH_PARAMETER, HEAD_PARAMETERS, LOSS_PARAMETERS) {
  __local float scratch[GROUP];
  const int index = get_global_id(0), column = index % size, row = index / size % size;
  float loss = 0;
  int assigned = kIgnored;
  if (index < count) {
    __global const Crop* crop = get_crop(batch, index / size / size);
    __global const Object* objects = get_objects(batch, crop);
    assigned = assign_cell(head, column, row, objects, crop->object_count);
    loss = compute_cell_loss(config, head, column, row, assigned, objects, get_keypoints(batch),
                             outputs + index * pitch, float_gradients + index * pitch);
    convert_gradients(float_gradients, gradients, index, pitch);
  }
  store_group_loss(loss, assigned >= 0, scratch, group_losses + first_group);
}

KERNEL compute_patch_losses(BATCH_PARAMETER, __global const Patch* restrict patches,
                            __global const float* restrict outputs, int pitch, LOSS_PARAMETERS) {
  __local float scratch[GROUP];
  const int index = get_global_id(0);
  float loss = 0;
  if (index < count) {
    __global const Object* objects = get_objects(batch, get_crop(batch, index / kPatchesPerCrop));
    loss = compute_patch_loss(config, patches[index], objects, get_keypoints(batch), outputs + index * pitch,
                              float_gradients + index * pitch);
    convert_gradients(float_gradients, gradients, index, pitch);
  }
  store_group_loss(loss, index < count, scratch, group_losses + first_group);
}
