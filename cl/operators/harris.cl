// See core/operators/harris.hpp. Comes after half.cl, for `read_pixel`. The host defines GRADIENT and BLOCK,
// the Sobel taps as DERIVATIVE and SMOOTHING, and TILE_WIDTH and TILE_HEIGHT.
//
// A group puts the gradients of one tile in local memory, and scores the pixels whose block lies in that
// tile. In both steps a work-item walks down a strip of one column, and keeps the sums of its rows.

#define STRIPS 4
#define GRADIENT_ROWS (TILE_HEIGHT / STRIPS)
#define SCORED_WIDTH (TILE_WIDTH - BLOCK + 1)
#define SCORED_HEIGHT (TILE_HEIGHT - BLOCK + 1)
#define SCORE_ROWS ((SCORED_HEIGHT + STRIPS - 1) / STRIPS)

/// Gx and Gy from pixel `position` downward, into a column of the tile.
INLINE void compute_gradient_strip(__global const uchar* gray, int stride, int2 size, int2 position,
                                   int border_value, __local float2* column) {
  const int derivative[GRADIENT] = {DERIVATIVE};
  const int smoothing[GRADIENT] = {SMOOTHING};
  int2 rows[GRADIENT_ROWS + GRADIENT - 1];
#pragma unroll
  for (int j = 0; j < GRADIENT_ROWS + GRADIENT - 1; ++j) {
    rows[j] = 0;
#pragma unroll
    for (int i = 0; i < GRADIENT; ++i) {
      const int pixel = read_pixel(gray, stride, size, position.x + i - GRADIENT / 2,
                                   position.y + j - GRADIENT / 2, border_value);
      rows[j] += pixel * (int2)(derivative[i], smoothing[i]);
    }
  }
#pragma unroll
  for (int row = 0; row < GRADIENT_ROWS; ++row) {
    int2 sum = 0;
#pragma unroll
    for (int j = 0; j < GRADIENT; ++j) sum += rows[row + j] * (int2)(smoothing[j], derivative[j]);
    const bool is_inside = (uint)position.x < (uint)size.x && (uint)(position.y + row) < (uint)size.y;
    column[row * TILE_WIDTH] = convert_float2(is_inside ? sum : (int2)(border_value));
  }
}

/// The scores from `position` in the tile downward. Positions are clamped to `first` and `last`.
INLINE void compute_score_strip(__local const float2* tile, int2 position, int2 first, int2 last,
                                float sensitivity, float norm, float* scores) {
  float3 rows[SCORE_ROWS + BLOCK - 1];
#pragma unroll
  for (int j = 0; j < SCORE_ROWS + BLOCK - 1; ++j) {
#pragma unroll
    for (int i = 0; i < BLOCK; ++i) {
      const int2 clamped = clamp(position + (int2)(i, j) - BLOCK / 2, first, last);
      const float2 gradient = tile[clamped.y * TILE_WIDTH + clamped.x];
      const float3 products = gradient.xyx * gradient.xyy;
      rows[j] = i == 0 ? products : rows[j] + products;
    }
  }
#pragma unroll
  for (int row = 0; row < SCORE_ROWS; ++row) {
    float3 sum = rows[row];
#pragma unroll
    for (int j = 1; j < BLOCK; ++j) sum += rows[row + j];
    const float trace = sum.x + sum.y;
    scores[row] = (sum.x * sum.y - sum.z * sum.z - sensitivity * (trace * trace)) * norm;
  }
}

INLINE bool contains(int4 rect, int x, int y) {
  return (uint)(x - rect.x) < (uint)rect.z && (uint)(y - rect.y) < (uint)rect.w;
}

/// Also raises `peak` to the highest score within `valid`. Positive floats are ordered like their bits.
KERNEL compute_harris_scores(__global const uchar* restrict gray, int gray_stride, int2 size,
                             int border_value, float sensitivity, float norm, __global float* restrict scores,
                             int scores_stride, int4 valid, volatile __global int* peak) {
  __local float2 tile[TILE_WIDTH * TILE_HEIGHT];
  __local int tile_peak;
  const int group = get_group_id(0);
  const int column_count = divide_up(size.x, SCORED_WIDTH);
  const int2 origin =
      (int2)(group % column_count * SCORED_WIDTH, group / column_count * SCORED_HEIGHT) - BLOCK / 2;

  if (get_local_id(0) == 0) tile_peak = 0;
  FOR_EACH(i, TILE_WIDTH * STRIPS) {
    const int2 position = (int2)(i % TILE_WIDTH, i / TILE_WIDTH * GRADIENT_ROWS);
    compute_gradient_strip(gray, gray_stride, size, origin + position, border_value,
                           tile + position.y * TILE_WIDTH + position.x);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  // A constant border is in the tile already; a replicated one comes from clamping to the image.
  const int2 tile_last = (int2)(TILE_WIDTH - 1, TILE_HEIGHT - 1);
  const int2 first = border_value >= 0 ? (int2)(0) : max(-origin, (int2)(0));
  const int2 last = border_value >= 0 ? tile_last : min(size - 1 - origin, tile_last);
  const int2 end = min(origin + tile_last + 1 - BLOCK / 2, size);
  float best = 0;
  FOR_EACH(i, TILE_WIDTH * STRIPS) {
    const int2 position = (int2)(i % TILE_WIDTH, i / TILE_WIDTH * SCORE_ROWS) + BLOCK / 2;
    float strip[SCORE_ROWS];
    compute_score_strip(tile, position, first, last, sensitivity, norm, strip);
#pragma unroll
    for (int row = 0; row < SCORE_ROWS; ++row) {
      const int x = origin.x + position.x, y = origin.y + position.y + row;
      if (x >= end.x || y >= end.y) continue;
      scores[y * scores_stride + x] = strip[row];
      if (contains(valid, x, y)) best = fmax(best, strip[row]);
    }
  }
  if (best > 0) atomic_max(&tile_peak, as_int(best));
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0) atomic_max(peak, tile_peak);
}

/// See operators::HarrisCorner.
typedef struct {
  int x;
  int y;
  float strength;
} HarrisCorner;

INLINE float read_thresholded_score(__global const float* scores, int stride, int2 size, int x, int y,
                                    float threshold) {
  const float score = contains((int4)(0, 0, size), x, y) ? scores[y * stride + x] : 0;
  return score > threshold ? score : 0;
}

/// Lists the local maxima within `valid`, in any order. No two are neighbors, so `maxima` needs an entry for
/// each square of four pixels. A work-item tests four adjacent scores.
KERNEL find_harris_maxima(__global const float* restrict scores, int stride, int2 size, int4 valid,
                          float absolute, float quality, __global const float* restrict peak,
                          volatile __global uint* count, __global HarrisCorner* restrict maxima) {
  const int2 position = get_item_cell(divide_up(size.x, 4)) * (int2)(4, 1);
  if (position.y >= size.y) return;
  const float threshold = absolute + quality * *peak;
  if (!any(*(__global const float4*)(scores + position.y * stride + position.x) > threshold)) return;
  for (int x = position.x; x < position.x + 4; ++x) {
#define VALUE(i, j) read_thresholded_score(scores, stride, size, x + i, position.y + j, threshold)
    const float score = VALUE(0, 0);
    if (score != 0 && contains(valid, x, position.y) &&
        score >= fmax(fmax(VALUE(-1, -1), VALUE(0, -1)), fmax(VALUE(1, -1), VALUE(-1, 0))) &&
        score > fmax(fmax(VALUE(1, 0), VALUE(-1, 1)), fmax(VALUE(0, 1), VALUE(1, 1)))) {
      maxima[atomic_inc(count)] = (HarrisCorner){x, position.y, score};
    }
#undef VALUE
  }
}
