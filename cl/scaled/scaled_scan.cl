// The scaled-classifier search, in the arithmetic of core/backends/reference/scaled_window.hpp. One launch
// takes many factors.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef struct SourceNode SourceNode;
typedef struct StageThresholds StageThresholds;
typedef struct FactorJob FactorJob;
typedef struct FactorSet FactorSet;

/// A node at one factor, with its corners as offsets from a window's origin in the upright table.
typedef struct {
  int4 corners[3];
  float4 weights;  ///< The last is the threshold.
} ScaledNode;
typedef char assert_node_size[sizeof(ScaledNode) == kScaledNodeBytes ? 1 : -1];

/// The offsets of a rectangle's corners in a table, as the cascade module orders them.
INLINE int4 get_corner_offsets(int4 rect, int stride, bool tilted) {
  const int along = rect.s2 * (tilted ? stride + 1 : 1), down = rect.s3 * (tilted ? stride - 1 : stride);
  return rect.s1 * stride + rect.s0 + (int4)(0, along, down, along + down);
}

#define RECT_SUM(origin, corners) \
  ((origin)[(corners).s0] - (origin)[(corners).s1] - (origin)[(corners).s2] + (origin)[(corners).s3])

INLINE __global const FactorJob* get_jobs(__global const int* upload, FactorSet set) {
  return (__global const FactorJob*)(upload + set.jobs);
}

INLINE int find_tile_job(__global const FactorJob* jobs, int count, int tile) {
  int low = 0;
  for (int high = count; high - low > 1;) {
    const int middle = (low + high) / 2;
    const bool reached = jobs[middle].first_tile <= tile;
    low = reached ? middle : low;
    high = reached ? high : middle;
  }
  return low;
}

/// The column and row of a tile's first window.
INLINE int2 get_tile_origin(__global const FactorJob* job, int tile) {
  const int tiles_per_row = divide_up(job->column_count, kTileSize), index = tile - job->first_tile;
  return (int2)(index % tiles_per_row, index / tiles_per_row) * (int)kTileSize;
}

INLINE double compute_inverse_area(__global const FactorJob* job) {
  return 1 / ((double)job->inner[2] * job->inner[3]);
}

/// Scales a feature as the reference does. A work-item takes one node at one factor.
KERNEL scale_nodes(__global const int* upload, FactorSet set, __global const SourceNode* sources,
                   __global ScaledNode* scaled_nodes) {
  const int index = get_global_id(0);
  if (index >= set.job_count * set.node_count) return;
  __global const FactorJob* job = get_jobs(upload, set) + index / set.node_count;
  __global const SourceNode* node = sources + index % set.node_count;
  __global const int* lengths = upload + job->lengths;

  int4 rects[3];
  for (int k = 0; k < 3; ++k) {
    const int4 r = vload4(0, node->rects[k]);
    rects[k] = (int4)(lengths[r.s0], lengths[r.s1], lengths[r.s2], lengths[r.s3]);
    scaled_nodes[index].corners[k] =
        get_corner_offsets(rects[k], set.stride, node->tilted) + (node->tilted ? set.tilted_table : 0);
  }
  const double unit = compute_inverse_area(job) * (node->tilted ? 0.5 : 1.0);
  const float second = node->weights[1] * unit, third = node->weights[2] * unit;
  const double others = (double)(second * rects[1].s2 * rects[1].s3) + third * rects[2].s2 * rects[2].s3;
  const double area = (double)rects[0].s2 * rects[0].s3;
  scaled_nodes[index].weights =
      (float4)(area == 0 ? 0 : (float)(-others / area), second, third, node->threshold);
}

/// The standard deviation of a window's `inner` rectangle.
INLINE float compute_deviation(__global const Sum* sums, __global const ulong* squares, int4 inner,
                               double unit) {
  const double mean = RECT_SUM(sums, inner) * unit;
  const double variance = RECT_SUM(squares, inner) * unit - mean * mean;
  return variance < 0 ? 1 : (float)sqrt(variance);
}

typedef struct {
  __global const Sum* origin;
  float deviation;
  __global const ScaledNode* nodes;
  /// For each node, the fixed-point leaves to the left and right, then the nodes there, or 0.
  __global const int4* links;
} Window;

typedef struct {
  int node;
  bool left;
  int fixed;
} Leaf;

INLINE Leaf find_leaf(Window window, int node) {
  while (true) {
    const int4 first = window.nodes[node].corners[0], second = window.nodes[node].corners[1];
    const float4 weights = window.nodes[node].weights;
    const int4 links = window.links[node];
    float value = weights.s0 * RECT_SUM(window.origin, first) + weights.s1 * RECT_SUM(window.origin, second);
    if (weights.s2 != 0) {
      const int4 third = window.nodes[node].corners[2];
      value += weights.s2 * RECT_SUM(window.origin, third);
    }
    const bool left = value < weights.s3 * window.deviation;
    const int next = left ? links.s2 : links.s3;
    if (next == 0) return (Leaf){node, left, left ? links.s0 : links.s1};
    node = next;
  }
}

/// The rare fixed-point total between the two bounds is recomputed as the reference does it.
INLINE bool passes_stage(Window window, StageThresholds stage, int total,
                         __global const SourceNode* sources) {
  if (total < stage.fail_below || total >= stage.pass_from) return total >= stage.pass_from;
  double sum = 0;
  for (int tree = stage.first_tree; tree < stage.end_tree; ++tree) {
    const Leaf leaf = find_leaf(window, tree);
    sum += sources[leaf.node].leaves[leaf.left ? 0 : 1];
  }
  return sum >= stage.threshold;
}

/// A work-group takes one tile through all stages, so that its part of the tables stays in the cache. The
/// survivors are packed after each stage, and when they are few, several work-items share each one's trees.
KERNEL scan_tiles(__global const int* upload, FactorSet set, int first_tile,
                  __global const StageThresholds* stages, __global const SourceNode* sources,
                  __global const int4* links, __global const ScaledNode* scaled_nodes,
                  __global const Sum* sums, __global const ulong* squares, __global RowMasks* masks) {
  __local int lefts[kTileSize], tops[kTileSize];
  __local uint early_rejects[kTileSize], passed[kTileSize];
  __local float deviations[kTileWindows];
  __local int totals[kTileWindows];
  __local ushort queues[2][kTileWindows];
  __local int counts[2];
#define ORIGIN(id) (tops[(id) / kTileSize] + lefts[(id) % kTileSize])
#define WINDOW(id) ((Window){sums + ORIGIN(id), deviations[id], nodes, links})

  const int tile = first_tile + get_group_id(0);
  const int job_index = find_tile_job(get_jobs(upload, set), set.job_count, tile);
  __global const FactorJob* job = get_jobs(upload, set) + job_index;
  __global const ScaledNode* nodes = scaled_nodes + job_index * set.node_count;
  const int2 corner = get_tile_origin(job, tile);
  const int column_count = min(job->column_count - corner.x, (int)kTileSize);
  const int row_count = min(job->row_count - corner.y, (int)kTileSize);
  FOR_EACH(i, kTileSize) {
    if (i < column_count) lefts[i] = upload[job->origins + corner.x + i];
    if (i < row_count) tops[i] = upload[job->origins + corner.y + i] * set.stride;
    early_rejects[i] = passed[i] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const int4 inner = get_corner_offsets(vload4(0, job->inner), set.stride, false);
  const double unit = compute_inverse_area(job);
  int count = column_count * row_count;
  FOR_EACH(i, count) {
    const int id = i / column_count * kTileSize + i % column_count;
    deviations[id] = compute_deviation(sums + ORIGIN(id), squares + ORIGIN(id), inner, unit);
    queues[0][i] = id;
    totals[i] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int s = 0; s < set.stage_count && count > 0; ++s) {
    const StageThresholds stage = stages[s];
    const int current = s % 2, next = 1 - current;
    const int slice_count = max(1, min(GROUP / count, stage.end_tree - stage.first_tree));
    FOR_EACH(i, count * slice_count) {
      const int slice = i / count, slot = i - slice * count;
      const Window window = WINDOW(queues[current][slot]);
      int total = 0;
      for (int tree = stage.first_tree + slice; tree < stage.end_tree; tree += slice_count)
        total += find_leaf(window, tree).fixed;
      atomic_add(&totals[slot], total);
    }
    if (get_local_id(0) == 0) counts[next] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    FOR_EACH(slot, count) {
      const int id = queues[current][slot];
      const uint bit = 1U << id % kTileSize;
      if (!passes_stage(WINDOW(id), stage, totals[slot], sources)) {
        if (s == 0) atomic_or(&early_rejects[id / kTileSize], bit);
      } else if (s + 1 < set.stage_count) {
        queues[next][atomic_inc(&counts[next])] = id;
      } else {
        atomic_or(&passed[id / kTileSize], bit);
      }
      totals[slot] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    count = counts[next];
  }
  FOR_EACH(i, kTileSize) masks[tile * kTileSize + i] = (RowMasks){early_rejects[i], passed[i]};
}

/// A work-item takes one row of one tile.
KERNEL collect_hits(__global const int* upload, FactorSet set, __global const RowMasks* masks,
                    volatile __global uint* list, uint capacity) {
  const int tile = get_global_id(0) / kTileSize, row = get_global_id(0) % kTileSize;
  if (tile >= set.tile_count) return;
  masks += get_global_id(0);
  if (masks->passed == 0) return;

  atomic_min(list, 1U << 31);  // A fine factor on a large image has enough windows to overflow the count.
  __global const FactorJob* jobs = get_jobs(upload, set);
  __global const FactorJob* job = jobs + find_tile_job(jobs, set.job_count, tile);
  const int2 corner = get_tile_origin(job, tile);
  for (int x = 0; x < kTileSize; ++x) {
    if ((masks->passed >> x & 1) != 0 &&
        is_window_visited(masks, x, corner.x / kTileSize, kTileSize, kTileSize))
      append_hit(list, capacity, (WindowHit){job->scan_index, corner.y + row, corner.x + x});
  }
}
