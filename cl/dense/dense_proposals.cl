// Decoding and suppression. core/search/dense.cpp defines them, and core/geometry/box_index.hpp explains the
// spatial hash: it has a grid for each size class, which is the bit width of a box's longer side.

/// The proposals in a grid cell are spread over this many chains, which work-items follow in parallel.
enum { kChainsPerCell = 4, kMaxSizeClass = 25 };

INLINE int get_size_class(long side) {
  return 64 - (int)clz(side);
}

/// Column, row and size class.
INLINE int4 get_grid_cell(const DenseBox* box) {
  const int bits = get_size_class(max(box->width, box->height));
  return (int4)(box->x >> bits, box->y >> bits, bits, 0);
}

/// The index of a chain's head, for boxes with the class and search of `box`.
INLINE uint hash_chain(DenseLists lists, const DenseBox* box, int4 cell, uint chain) {
  uint hash = ((uint)box->search_index * 8191 + box->class_index) * 37 + cell.z;
  hash = ((hash * 1000003 + cell.y) * 1000003 + cell.x) * 2654435761U;
  return ((hash ^ hash >> 15) * kChainsPerCell + chain) & (lists.chain_count - 1);
}

KERNEL decode_cells(__global const uchar* restrict upload, JobTable job_table,
                    __global const uchar* restrict tensors, __global int* words, DenseLists lists,
                    DenseThresholds thresholds) {
  __global const DecodeJob* job = &GET_JOB(DecodeJob, upload, job_table, get_group_id(0));
  const int item = ((int)get_group_id(0) - job->first_group) * GROUP + get_item_index();
  if (item >= job->column_count * job->row_count) return;
  const int column = job->column + item % job->column_count, row = job->row + item / job->column_count;
  __global const int* channels =
      (__global const int*)(tensors + job->output.offset) +
      ((row - job->tensor_row) * job->output.width + column - job->tensor_column) * job->channel_count;

  __global const int* logits = channels + job->class_channel;
  int class_index = 0, logit = logits[0];
  for (int i = 1; i < job->class_count; ++i) {
    if (logits[i] > logit) logit = logits[class_index = i];
  }
  if (logit < thresholds.min_proposal_logit) return;

  __global const int* outputs = channels + job->box_channel;
  const int x = decode_position(column, job->stride, outputs[0], kMaxCenterOffset);
  const int y = decode_position(row, job->stride, outputs[1], kMaxCenterOffset);
  const int width = decode_length(job->stride, outputs[2]), height = decode_length(job->stride, outputs[3]);
  const long area = (long)width * height;
  if (x >= 16 * job->level_width || y >= 16 * job->level_height || area <= job->min_area ||
      area >= job->max_area)
    return;

  const uint index = reserve_slot((__global uint*)&get_counts(words, lists)->proposal_count);
  if (index >= lists.proposal_capacity) return;
  DenseBox box = {to_image_position(x, job->origin_x, job->step_x),
                  to_image_position(y, job->origin_y, job->step_y),
                  to_image_length(width, job->step_x),
                  to_image_length(height, job->step_y),
                  min(logit, (int)kMaxDenseLogit),
                  class_index,
                  job->search_index,
                  0,
                  job->scan_index,
                  job->first_row + row,
                  column};
  box.link =
      atomic_xchg(words + hash_chain(lists, &box, get_grid_cell(&box), index % kChainsPerCell), index + 1);
  __global DenseBox* proposal = get_proposal(words, lists, index);
  *proposal = box;
  __global const int* offsets = channels + job->keypoint_channel;
  for (int k = 0; k < 2 * lists.keypoint_count; k += 2) {
    get_keypoints(proposal)[k] = to_image_position(
        decode_position(column, job->stride, offsets[k], kMaxKeypointOffset), job->origin_x, job->step_x);
    get_keypoints(proposal)[k + 1] = to_image_position(
        decode_position(row, job->stride, offsets[k + 1], kMaxKeypointOffset), job->origin_y, job->step_y);
  }
}

INLINE bool is_iou_above(const DenseBox* a, const DenseBox* b, int percent) {
  const long intersection = compute_double_overlap(a->x, a->width, b->x, b->width) *
                            compute_double_overlap(a->y, a->height, b->y, b->height);
  const long area_sum = 4 * ((long)a->width * a->height + (long)b->width * b->height);
  return 100 * intersection > percent * (area_sum - intersection);
}

INLINE bool is_earlier(const DenseBox* a, const DenseBox* b) {
  if (a->logit != b->logit) return a->logit > b->logit;
  if (a->scan_index != b->scan_index) return a->scan_index < b->scan_index;
  return a->row != b->row ? a->row < b->row : a->column < b->column;
}

/// The weighted offsets of a proposal's neighbors from it.
typedef struct {
  long4 offsets;
  long weight;
  int count;
} NeighborSums;

/// This work-item's part of the neighbors of `box`. It sets `is_suppressed` if an earlier proposal overlaps
/// `box`, and stops once any work-item has.
INLINE NeighborSums sum_neighbors(__global int* words, DenseLists lists, const DenseBox* box,
                                  __local int* is_suppressed) {
  NeighborSums sums = {(long4)0, 0, 0};
  // The sides of a box with an IoU above a fraction are within that factor.
  const int percent = kMergeIouPercent, side = max(box->width, box->height);
  const int max_bits = min(get_size_class(side * 100 / percent), (int)kMaxSizeClass);
  // The chains of all size classes are numbered consecutively, so that few work-items are idle.
  int i = get_item_index();
  for (int bits = get_size_class(side * percent / 100); bits <= max_bits; ++bits) {
    // Along each axis, the two boxes have more than that fraction of this one in common.
    const int2 center = (int2)(box->x, box->y), size = (int2)(box->width, box->height);
    const int2 radius = max((size + (1 << bits)) / 2 - size * percent / 100, (int2)0);
    const int2 first = (center - radius) >> bits, extent = ((center + radius) >> bits) - first + 1;
    const int chain_count = extent.x * extent.y * kChainsPerCell;
    for (; i < chain_count; i += GROUP) {
      const int cell_index = i / kChainsPerCell;
      const int4 cell = (int4)(first.x + cell_index % extent.x, first.y + cell_index / extent.x, bits, 0);
      int link = words[hash_chain(lists, box, cell, i % kChainsPerCell)];
      while (link != 0 && atomic_or(is_suppressed, 0) == 0) {
        const DenseBox other = *get_proposal(words, lists, link - 1);
        link = other.link;
        // Other cells may hash to the same chain.
        if (other.class_index != box->class_index || other.search_index != box->search_index ||
            any(get_grid_cell(&other) != cell))
          continue;
        if (!is_iou_above(box, &other, percent)) continue;
        if (is_earlier(&other, box)) atomic_or(is_suppressed, 1);
        const long weight = compute_merge_weight(other.logit);
        sums.offsets += weight * convert_long4((int4)(other.x - box->x, other.y - box->y,
                                                      other.width - box->width, other.height - box->height));
        sums.weight += weight;
        ++sums.count;
      }
    }
    i -= chain_count;
  }
  return sums;
}

INLINE void move_to_mean(DenseBox* box, __local const NeighborSums* parts, int part_count) {
  NeighborSums total = parts[0];
  for (int i = 1; i < part_count; ++i) {
    total.offsets += parts[i].offsets;
    total.weight += parts[i].weight;
    total.count += parts[i].count;
  }
  const int4 mean = convert_int4(total.offsets / total.weight);
  box->x += mean.x;
  box->y += mean.y;
  box->width += mean.z;
  box->height += mean.w;
  box->link = total.count;
}

INLINE void append_result(__global int* words, DenseLists lists, const DenseBox* box,
                          __global const int* keypoints, bool is_verified) {
  __global DenseCounts* counts = get_counts(words, lists);
  const int index = atomic_inc(&counts->result_count);
  if (index >= lists.result_capacity) return;
  if (is_verified) words[lists.verified_indices + atomic_inc(&counts->verified_count)] = index;
  __global DenseBox* result = get_result(words, lists, index);
  *result = *box;
  for (int k = 0; k < 2 * lists.keypoint_count; ++k) get_keypoints(result)[k] = keypoints[k];
}

/// A work-group takes one proposal at a time.
KERNEL suppress_proposals(__global const uchar* restrict upload, int searches, __global int* words,
                          DenseLists lists, DenseThresholds thresholds) {
  __local NeighborSums parts[GROUP];
  __local int part_count, is_suppressed;
  // After an overflow the host runs everything again, with a longer list.
  const uint found_count = get_counts(words, lists)->proposal_count;
  const int count = found_count <= lists.proposal_capacity ? found_count : 0;
  for (int index = get_group_id(0); index < count; index += get_num_groups(0)) {
    if (get_item_index() == 0) part_count = is_suppressed = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    __global DenseBox* proposal = get_proposal(words, lists, index);
    DenseBox box = *proposal;
    const bool is_raw = get_search_info(upload, searches, box.search_index)->keeps_raw_proposals;
    if (!is_raw) {
      const NeighborSums sums = sum_neighbors(words, lists, &box, &is_suppressed);
      if (sums.count > 0) parts[atomic_inc(&part_count)] = sums;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_item_index() == 0 && !is_suppressed) {
      box.link = 1;
      if (!is_raw) move_to_mean(&box, parts, part_count);
      append_result(words, lists, &box, get_keypoints(proposal),
                    !is_raw && box.logit >= thresholds.min_verified_logit);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
