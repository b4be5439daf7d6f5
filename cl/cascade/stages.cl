// One window against one stage. `window` points at the window's top-left entry of the upright table.

typedef struct {
  TileShape shape;
  __global const StageInfo* stages;
  __global const uint4* nodes;
} Cascade;

/// See kNodeParts. An LBP node's subset stays in memory, since a window needs only one word of it.
typedef struct {
  int index;
  uint4 links, first, second, third;
  float4 weights;
} Node;

/// `leaves` is kLinks or kLeaves. Oclgrind cannot run an inlined function that returns a struct this large.
INLINE void load_node(Node* node, Cascade cascade, int leaves, int index) {
  __global const uint4* part = cascade.nodes + index;
  const int stride = cascade.shape.node_count;
  *node = (Node){index,
                 part[leaves * stride],
                 part[kFirst * stride],
                 part[kSecond * stride],
                 part[kThird * stride],
                 as_float4(part[kWeights * stride])};
  if (CORNER_READS) node->weights.w = as_float(node->third.y);
  if (CORNER_READS && ONLY_STUMPS && leaves == kLinks) node->links.xy = node->third.zw;
}

/// The contrast scale of a Haar window, or 0 if it is flat.
INLINE float compute_contrast_scale(TileShape shape, TABLE const uint* window) {
  const int top = get_row_offset(shape, 1), bottom = get_row_offset(shape, shape.window_height - 1);
  const int right = shape.window_width - 1;
  const uint sum = window[top + 1] - window[top + right] - window[bottom + 1] + window[bottom + right];
  const uint area = (shape.window_width - 2) * (shape.window_height - 2);
  const long contrast = (ulong)area * window[get_extras_offset(shape)] - (ulong)sum * sum;
  return contrast >= shape.min_contrast ? compute_exact_rsqrt(contrast) : 0;
}

/// The contrast scale that the first stage stored.
INLINE float get_contrast_scale(TileShape shape, TABLE const uint* window) {
  return shape.is_lbp ? 1 : as_float(window[get_extras_offset(shape)]);
}

INLINE float sum_rect(TABLE const uint* window, uint4 corners) {
  return (int)(window[corners.x] - window[corners.y] - window[corners.z] + window[corners.w]);
}

INLINE float weigh_rects(Node node, TABLE const uint* window) {
  const float value =
      node.weights.x * sum_rect(window, node.first) + node.weights.y * sum_rect(window, node.second);
  return node.weights.z != 0 ? value + node.weights.z * sum_rect(window, node.third) : value;
}

/// The same from fewer reads; see kOffsetBits.
INLINE float weigh_corners(Node node, TABLE const uint* window) {
  const uint reads[] = {node.first.x,  node.first.y,  node.first.z,  node.first.w, node.second.x,
                        node.second.y, node.second.z, node.second.w, node.third.x};
  uint value = 0;
#pragma unroll
  for (int i = 0; i < CORNER_READS; ++i) {
    TABLE const uchar* entry = (TABLE const uchar*)window + reads[i] % (1 << kOffsetBits);
    value += *(TABLE const uint*)entry * ((int)reads[i] >> kOffsetBits);
  }
  return (int)value;
}

INLINE bool haar_goes_left(Node node, TABLE const uint* window, float scale) {
  return (CORNER_READS ? weigh_corners(node, window) : weigh_rects(node, window)) * scale < node.weights.w;
}

/// The sums of a row of three cells, from the table's entries along its top or bottom edge.
INLINE uint3 sum_lbp_edge(TABLE const uint* row, uint4 columns) {
  const uint4 entries = (uint4)(row[columns.x], row[columns.y], row[columns.z], row[columns.w]);
  return entries.yzw - entries.xyz;
}

/// Appends a bit to `code`: whether `cell` is below `center`, which is the sign of their difference.
INLINE uint append_cell_bit(uint code, uint cell, uint center) {
  // Two shifts would become a funnel shift, which Oclgrind lacks.
  return upsample(code, cell - center) >> 31;
}

/// Either set of grid lines may be reversed; see cl/cascade/lbp_reads.hpp.
INLINE bool lbp_goes_left(Cascade cascade, int node, TABLE const uint* window, uint4 columns, uint4 rows) {
  const uint3 a = sum_lbp_edge(window + rows.x, columns), b = sum_lbp_edge(window + rows.y, columns);
  const uint3 c = sum_lbp_edge(window + rows.z, columns), d = sum_lbp_edge(window + rows.w, columns);
  const uint3 top = b - a, middle = c - b, bottom = d - c;
  const uint ring[] = {top.x, top.y, top.z, middle.z, bottom.z, bottom.y, bottom.x, middle.x};
  // With just one set reversed the sums are negative, and a higher center inverts each comparison.
  const uint center = middle.y + ((columns.z < columns.x) != (rows.z < rows.x));
  uint below = 0;
#pragma unroll
  for (int i = 0; i < 8; ++i) below = append_cell_bit(below, ring[i], center);
  // That is the complement of the LBP code, so it counts from the subset's last bit.
  __global const uint4* subset = cascade.nodes + kThird * cascade.shape.node_count + 2 * node;
  return (int)(((__global const uint*)subset)[below >> 5] << below) < 0;
}

/// The leaf that a window reaches from `node`.
INLINE uint find_leaf(Cascade cascade, int leaves, Node node, TABLE const uint* window, float scale) {
  while (true) {
    const bool left = cascade.shape.is_lbp
                          ? lbp_goes_left(cascade, node.index, window, node.first, node.second)
                          : haar_goes_left(node, window, scale);
    const int child = left ? node.links.z : node.links.w;
    if (ONLY_STUMPS || child == 0) return left ? node.links.x : node.links.y;
    load_node(&node, cascade, leaves, child);
  }
}

typedef enum { kFailed, kPassed, kAmbiguous } StageResult;

/// Compares a stage's fixed-point sum with its bounds.
INLINE StageResult classify_sum(int sum, int fail_below, int pass_from) {
  return sum < fail_below ? kFailed : sum >= pass_from ? kPassed : kAmbiguous;
}

/// A stump of a generated stage. NVIDIA's compiler would always add, and then choose between the two sums.
#if HAS_PTX
#define ADD_IF(sum, condition, gain)                                   \
  asm("{ .reg .pred p; setp.ne.s32 p, %1, 0; @p add.s32 %0, %0, %2; }" \
      : "+r"(sum)                                                      \
      : "r"((int)(condition)), "n"(gain))
#else
#define ADD_IF(sum, condition, gain) sum += (condition) ? (gain) : 0
#endif

/// For the first GENERATED_STAGES, which the host generates with their offsets as constants.
INLINE StageResult evaluate_generated_stage(Cascade cascade, int stage, TABLE const uint* window,
                                            float scale);

INLINE StageResult evaluate_stage(Cascade cascade, int stage, TABLE const uint* window, float scale) {
  if (stage < GENERATED_STAGES) return evaluate_generated_stage(cascade, stage, window, scale);
  const StageInfo info = cascade.stages[stage];
  int sum = 0;
  for (int tree = info.first_tree; tree < info.end_tree; ++tree) {
    Node root;
    load_node(&root, cascade, kLinks, tree);
    sum += (int)find_leaf(cascade, kLinks, root, window, scale);
  }
  return classify_sum(sum, info.fail_below, info.pass_from);
}

/// Whether a window with this `result` passes. An ambiguous sum is recomputed as the reference does it.
INLINE bool passes_stage(Cascade cascade, int stage, StageResult result, TABLE const uint* window,
                         float scale) {
  if (result != kAmbiguous) return result == kPassed;
  const StageInfo info = cascade.stages[stage];
  SoftDouble exact = to_double(0);
  for (int tree = info.first_tree; tree < info.end_tree; ++tree) {
    Node root;
    load_node(&root, cascade, kLeaves, tree);
    exact = add_doubles(exact, to_double(find_leaf(cascade, kLeaves, root, window, scale)));
  }
  return add_doubles(exact, to_double(as_uint(info.threshold) ^ 0x80000000)).mantissa >= 0;
}
