// The verifier's samples and its loss. See types.h. A kernel's source takes render.h and loss.h before this.
#ifndef __OPENCL_VERSION__
#pragma once
#include "core/train/dense/shared/loss.h"
#include "core/train/dense/shared/render.h"
namespace detect::train::dense {
#endif

/// A proposal that the verifier learns from.
TRAIN_STRUCT(Patch) {
  CenterBox box;
  int assigned;  ///< An index among the crop's objects, or `kNegative` or `kIgnored`.
};

TRAIN_FUNCTION float find_max_logit(int class_count, TRAIN_GLOBAL const float* outputs) {
  float logit = outputs[kBoxChannelCount];
  for (int i = 1; i < class_count; ++i) logit = max(logit, outputs[kBoxChannelCount + i]);
  return logit;
}

/// A crop's `kPatchesPerCrop` cells of the highest priority give its patches, by falling priority: a random
/// draw that prefers strong local maxima. `outputs` is the crop's tensor of `head`, with `cell_pitch` floats
/// from one cell to the next, and `cell_count` cells each way.
TRAIN_FUNCTION float compute_proposal_priority(int class_count, HeadConfig head, UInt32 crop_seed,
                                               TRAIN_GLOBAL const float* outputs, int cell_pitch,
                                               int cell_count, int column, int row) {
  const int cell = row * cell_count + column;
  const float logit = find_max_logit(class_count, outputs + cell * cell_pitch);
  bool is_peak = true;
  for (int y = max(row - 1, 0); y <= min(row + 1, cell_count - 1); ++y) {
    for (int x = max(column - 1, 0); x <= min(column + 1, cell_count - 1); ++x)
      is_peak = is_peak && find_max_logit(class_count, outputs + (y * cell_count + x) * cell_pitch) <= logit;
  }
  const float uniform = ((hash_index(~crop_seed, head.stride << 16 | cell) >> 10) + 0.5F) / (1 << 22);
  return 3 * min(logit, -1.2F) - (is_peak ? 0 : 4) - log(max(-log(uniform), 1e-7F));
}

/// Jitters the box that a cell proposes, and matches it with the crop's `objects`. `outputs` are the cell's.
TRAIN_FUNCTION Patch make_patch(HeadConfig head, int column, int row, TRAIN_GLOBAL const float* outputs,
                                UInt32 crop_seed, TRAIN_GLOBAL const Object* objects, int object_count) {
  const UInt32 seed = hash_index(crop_seed, head.stride << 16 | row << 8 | column);
  Patch patch = {decode_box(make_cell_coder(head, column, row), outputs), kNegative};
  patch.box.x += 0.05F * draw_noise(seed, 0) * patch.box.width;
  patch.box.y += 0.05F * draw_noise(seed, 1) * patch.box.height;
  patch.box.width *= exp(0.05F * draw_noise(seed, 2));
  patch.box.height *= exp(0.05F * draw_noise(seed, 3));
  float max_iou = 0.3F;
  for (int i = 0; i < object_count; ++i) {
    const float iou = compute_box_iou(patch.box, objects[i].box);
    if (objects[i].class_index < 0) {
      const bool is_inside =
          2 * compute_intersection(patch.box, objects[i].box) > patch.box.width * patch.box.height;
      if (patch.assigned < 0 && (is_inside || iou > 0.3F)) patch.assigned = kIgnored;
    } else if (iou > max_iou) {
      max_iou = iou;
      patch.assigned = i;
    }
  }
  return patch;
}

/// Sample (column, row) of the patch around `box`, as `render_sample`. Luma has `kPatchSize` samples each
/// way.
TRAIN_FUNCTION int render_patch_sample(TRAIN_GLOBAL const UInt8* pixels, TRAIN_GLOBAL const Crop* crop,
                                       CenterBox box, int channel, int column, int row) {
  const float step = max(box.width, box.height) * (int)kPatchContext / (int)kPatchSize;
  const int octave = step >= 4 ? 2 : step >= 2 ? 1 : 0, subsampling = channel == 0 ? 1 : 2;
  const float scale = 1.0F / (subsampling << octave);
  const float x = (box.x + ((column + 0.5F) * subsampling - 0.5F * (int)kPatchSize) * step) * scale - 0.5F;
  const float y = (box.y + ((row + 0.5F) * subsampling - 0.5F * (int)kPatchSize) * step) * scale - 0.5F;
  const float left = floor(x), top = floor(y);
  float sum = 0.5F;
  for (int i = 0; i < 4; ++i) {
    const float weight = (i % 2 ? x - left : left + 1 - x) * (i / 2 ? y - top : top + 1 - y);
    sum += weight * render_sample(pixels, crop, channel, octave, (int)left + i % 2, (int)top + i / 2);
  }
  return (int)sum;
}

/// The rounded mean of the luma in the middle half of a patch, from its sum.
TRAIN_FUNCTION int compute_patch_mean(int sum) {
  return (sum + kPatchSize * kPatchSize / 8) / (kPatchSize * kPatchSize / 4);
}

/// `deviation_sum` is the sum of abs(luma - mean) over the middle half.
TRAIN_FUNCTION int compute_patch_gain(int deviation_sum) {
  return 4096 * kPatchSize * kPatchSize / (deviation_sum + kPatchSize * kPatchSize);
}

TRAIN_FUNCTION int normalize_patch_luma(int luma, int mean, int gain) {
  return clamp(64 + ((luma - mean) * gain >> 10), 0, 127);
}

/// The loss of one patch, with the parameters of `compute_cell_loss`.
TRAIN_FUNCTION float compute_patch_loss(LossConfig config, Patch patch, TRAIN_GLOBAL const Object* objects,
                                        TRAIN_GLOBAL const Keypoint* keypoints,
                                        TRAIN_GLOBAL const float* outputs, TRAIN_GLOBAL float* gradients) {
  for (int i = 0; i < count_head_channels(config); ++i) gradients[i] = 0;
  if (patch.assigned == kIgnored) return 0;
  if (patch.assigned == kNegative) return compute_class_loss(config, -1, 0, false, 1, outputs, gradients);
  const Object object = objects[patch.assigned];
  // The integer outputs are in 1024ths.
  const BoxCoder coder = {patch.box, 0.25F * max(patch.box.width, patch.box.height), 0.25F};
  const float quality = compute_box_iou(decode_box(coder, outputs), object.box);
  return compute_class_loss(config, object.class_index, quality, false, 1, outputs, gradients) +
         compute_regression_loss(config, coder, object, 0.6F, keypoints, outputs, gradients);
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::train::dense
#endif
