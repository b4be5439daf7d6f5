// The assignment of objects to cells, and the dense network's loss with its gradient. See types.h.
// Outputs are the integer network's over 256. Losses and gradients are not yet divided by any count.
#ifndef __OPENCL_VERSION__
#pragma once
#include "core/train/dense/shared/types.h"
namespace detect::train::dense {
#endif

enum { kNegative = -1, kIgnored = -2 };

TRAIN_FUNCTION float get_sign(float value) {
  return value > 0 ? 1.0F : value < 0 ? -1.0F : 0.0F;
}

TRAIN_FUNCTION float compute_overlap(float center_a, float length_a, float center_b, float length_b) {
  return max(min(min(length_a, length_b), 0.5F * (length_a + length_b) - fabs(center_a - center_b)), 0.0F);
}

TRAIN_FUNCTION float compute_intersection(CenterBox a, CenterBox b) {
  return compute_overlap(a.x, a.width, b.x, b.width) * compute_overlap(a.y, a.height, b.y, b.height);
}

TRAIN_FUNCTION float compute_box_iou(CenterBox a, CenterBox b) {
  const float intersection = compute_intersection(a, b);
  return intersection / (a.width * a.height + b.width * b.height - intersection);
}

/// How far from an object's center a cell may be, along an axis on which the object has `length`.
TRAIN_FUNCTION float compute_assignment_radius(float length, float stride) {
  return max(min(0.8F * stride, max(0.5F * length, 0.55F * stride)), 0.2F * length);
}

/// The index of the nearest of a crop's objects in the head's size range, or `kNegative` or `kIgnored`.
TRAIN_FUNCTION int assign_cell(HeadConfig head, int column, int row, TRAIN_GLOBAL const Object* objects,
                               int object_count) {
  const float stride = (float)head.stride;
  int assigned = kNegative;
  float min_distance = 1e9F;
  for (int i = 0; i < object_count; ++i) {
    const CenterBox box = objects[i].box;
    const float dx = fabs(box.x - (column + 0.5F) * stride), dy = fabs(box.y - (row + 0.5F) * stride);
    if (dx > max(0.5F * box.width, 0.55F * stride) || dy > max(0.5F * box.height, 0.55F * stride)) continue;
    if (objects[i].class_index < 0) {
      if (assigned < 0) assigned = kIgnored;
      continue;
    }
    if (dx > compute_assignment_radius(box.width, stride) ||
        dy > compute_assignment_radius(box.height, stride))
      continue;
    const float size = sqrt(box.width * box.height);
    if (size < head.min_size || size > head.max_size) {
      if (assigned < 0 && size * 1.3F > head.min_size && size < 1.3F * head.max_size) assigned = kIgnored;
    } else if (dx + dy < min_distance) {
      min_distance = dx + dy;
      assigned = i;
    }
  }
  return assigned;
}

/// Outputs move `anchor`'s center in multiples of `position_unit`, and scale its sides by powers of
/// 2^`size_unit`.
TRAIN_STRUCT(BoxCoder) {
  CenterBox anchor;
  float position_unit, size_unit;
};

TRAIN_FUNCTION BoxCoder make_cell_coder(HeadConfig head, int column, int row) {
  const float stride = (float)head.stride;
  const BoxCoder coder = {{(column + 0.5F) * stride, (row + 0.5F) * stride, stride, stride}, stride, 1};
  return coder;
}

TRAIN_FUNCTION CenterBox decode_box(BoxCoder coder, TRAIN_GLOBAL const float* outputs) {
  const CenterBox box = {coder.anchor.x + outputs[0] * coder.position_unit,
                         coder.anchor.y + outputs[1] * coder.position_unit,
                         coder.anchor.width * exp2(clamp(outputs[2] * coder.size_unit, -6.0F, 6.0F)),
                         coder.anchor.height * exp2(clamp(outputs[3] * coder.size_unit, -6.0F, 6.0F))};
  return box;
}

/// `weight` times the sum of 1 - IoU and an L1 distance. Writes the gradients of the 4 box outputs.
TRAIN_FUNCTION float compute_box_loss(BoxCoder coder, CenterBox predicted, CenterBox expected, float weight,
                                      TRAIN_GLOBAL float* gradients) {
  const float offsets[2] = {predicted.x - expected.x, predicted.y - expected.y};
  const float lengths[2] = {predicted.width, predicted.height};
  const float expected_lengths[2] = {expected.width, expected.height};
  const float overlaps[2] = {compute_overlap(predicted.x, predicted.width, expected.x, expected.width),
                             compute_overlap(predicted.y, predicted.height, expected.y, expected.height)};
  const float area = predicted.width * predicted.height, intersection = overlaps[0] * overlaps[1];
  const float union_area = area + expected.width * expected.height - intersection;
  const float iou = intersection / union_area;
  float loss = 1 - iou;
  for (int axis = 0; axis < 2; ++axis) {
    const float length = lengths[axis], expected_length = expected_lengths[axis];
    const float per_overlap = overlaps[axis] > 0 ? -(1 + iou) / union_area * overlaps[1 - axis] : 0;
    const bool is_nested = 2 * fabs(offsets[axis]) <= fabs(length - expected_length);
    const float overlap_per_length = !is_nested ? 0.5F : length < expected_length ? 1.0F : 0.0F;
    const float distance_weight = 0.25F / max(expected_length, 4.0F),
                log_ratio = log(length / expected_length);
    loss += distance_weight * fabs(offsets[axis]) + 0.25F * fabs(log_ratio);
    gradients[axis] = weight * coder.position_unit * get_sign(offsets[axis]) *
                      (distance_weight - (is_nested ? 0 : per_overlap));
    gradients[2 + axis] =
        weight * coder.size_unit * 0.69314718F *
        (per_overlap * overlap_per_length * length + iou * area / union_area + 0.25F * get_sign(log_ratio));
  }
  return weight * loss;
}

/// `weight` times the box loss and the keypoints' mean L1 distance over the object's longer side. Writes the
/// gradients of the box and of labeled keypoints.
TRAIN_FUNCTION float compute_regression_loss(LossConfig config, BoxCoder coder, Object object, float weight,
                                             TRAIN_GLOBAL const Keypoint* keypoints,
                                             TRAIN_GLOBAL const float* outputs,
                                             TRAIN_GLOBAL float* gradients) {
  float loss = compute_box_loss(coder, decode_box(coder, outputs), object.box, weight, gradients);
  if (object.first_keypoint < 0) return loss;
  const float mean_weight = weight * config.keypoint_weight /
                            (2 * config.keypoint_count * max(object.box.width, object.box.height));
  for (int i = 0; i < 2 * config.keypoint_count; ++i) {
    const Keypoint expected = keypoints[object.first_keypoint + i / 2];
    const int channel = kBoxChannelCount + config.class_count + i;
    const float error = outputs[channel] * coder.position_unit +
                        (i % 2 == 0 ? coder.anchor.x - expected.x : coder.anchor.y - expected.y);
    loss += mean_weight * expected.weight * fabs(error);
    gradients[channel] = mean_weight * expected.weight * get_sign(error) * coder.position_unit;
  }
  return loss;
}

/// `weight` times the cross-entropy of each class's logit against `quality` for `class_index`, and against 0
/// for the others. The quality focal loss (Li and others, 2020) multiplies each by its squared error. Writes
/// the logits' gradients, for which `quality` is a constant.
TRAIN_FUNCTION float compute_class_loss(LossConfig config, int class_index, float quality, bool is_focal,
                                        float weight, TRAIN_GLOBAL const float* outputs,
                                        TRAIN_GLOBAL float* gradients) {
  float loss = 0;
  for (int i = 0; i < config.class_count; ++i) {
    const float logit = outputs[kBoxChannelCount + i], target = i == class_index ? quality : 0;
    const float odds = exp(-min(fabs(logit), 20.0F)), probability = (logit >= 0 ? 1 : odds) / (1 + odds);
    const float entropy = max(logit, 0.0F) - logit * target + log(1 + odds), error = probability - target;
    loss += is_focal ? entropy * error * error : entropy;
    gradients[kBoxChannelCount + i] =
        weight * error * (is_focal ? error * error + 2 * entropy * probability * (1 - probability) : 1);
  }
  return weight * loss;
}

TRAIN_FUNCTION int count_head_channels(LossConfig config) {
  return kBoxChannelCount + config.class_count + 2 * config.keypoint_count;
}

/// The loss of one cell. `assigned` is the result of `assign_cell`, and `objects` are the crop's. `keypoints`
/// are the whole batch's. Writes a gradient for each of the cell's `outputs`.
TRAIN_FUNCTION float compute_cell_loss(LossConfig config, HeadConfig head, int column, int row, int assigned,
                                       TRAIN_GLOBAL const Object* objects,
                                       TRAIN_GLOBAL const Keypoint* keypoints,
                                       TRAIN_GLOBAL const float* outputs, TRAIN_GLOBAL float* gradients) {
  for (int i = 0; i < count_head_channels(config); ++i) gradients[i] = 0;
  if (assigned == kIgnored) return 0;
  if (assigned == kNegative) return compute_class_loss(config, -1, 0, true, 1, outputs, gradients);
  const Object object = objects[assigned];
  const BoxCoder coder = make_cell_coder(head, column, row);
  const float quality = max(compute_box_iou(decode_box(coder, outputs), object.box), 0.1F);
  // The labels of tiny objects are the least reliable.
  const float class_weight = clamp(object.box.height / 20, 0.4F, 1.3F);
  const float box_weight = 0.5F * clamp(min(object.box.width, object.box.height) / 16, 0.4F, 1.0F);
  return compute_class_loss(config, object.class_index, quality, true, class_weight, outputs, gradients) +
         compute_regression_loss(config, coder, object, box_weight, keypoints, outputs, gradients);
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::train::dense
#endif
