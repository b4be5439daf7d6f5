// A layer on NVIDIA's tensor cores, in a program whose shapes are constants. The sums are those of
// stage_layer.cl.
//
// One instruction takes a warp's 32 work-items, and multiplies a block's weights for 4 quads by those quads
// at 8 positions. Work-item 4g + t holds quad t of position g, and that quad's weights for outputs 2g and 2g
// + 1. It gets those outputs at positions 2t and 2t + 1.

enum { kWarpSize = 32, kMaxTensorBlocks = 6 };

INLINE bool fits_tensor_cores(const LayerInfo* layer) {
  return layer->kernel_size * layer->kernel_size * layer->quad_count % 4 == 0 &&
         layer->block_count <= kMaxTensorBlocks;
}

INLINE int4 multiply_tile(int4 sums, int2 weights, uint values) {
  int a = sums.x, b = sums.y, c = sums.z, d = sums.w;
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+r"(a), "+r"(b), "+r"(c), "+r"(d)
      : "r"(weights.x), "r"(weights.y), "r"(values));
  return (int4)(a, b, c, d);
}

#define FOR_BLOCKS(b) _Pragma("unroll") for (int b = 0; b < kMaxTensorBlocks; ++b) if (b < layer->block_count)
#define FOR_TILES(k) _Pragma("unroll") for (int k = 0; k < 2; ++k) if (8 * k < position_count)

/// A warp computes all outputs at two tiles of 8 positions.
INLINE void run_tensor_layer(const LayerInfo* layer, bool is_last, __global const int4* rows,
                             ACTIVATIONS const uint* in, ACTIVATIONS uint* out) {
  const int g = get_item_index() % kWarpSize / 4, t = get_item_index() % 4;
  const int position_count = layer->output_size * layer->output_size;
  const int run = layer->kernel_size * layer->quad_count, window_quad_count = layer->kernel_size * run;
  __global const int2* weights = (__global const int2*)rows + 8 * layer->first_row + g;
  for (int first = get_item_index() / kWarpSize * 16; first < position_count;
       first += GROUP / kWarpSize * 16) {
    int4 sums[2][kMaxTensorBlocks];
    int starts[2];
    FOR_TILES(k) {
      starts[k] = get_window_offset(layer, min(first + 8 * k + g, position_count - 1));
      FOR_BLOCKS(b) sums[k][b] = weights[8 * b * (1 + window_quad_count)].xxyy;
    }
    UNROLL_RUN
    for (int quad = 0; quad < window_quad_count; quad += 4) {
      // Usually the four quads are in one row of the kernel, which is then a constant.
      const int row = (run % 4 == 0 ? quad : quad + t) / run;
      const int offset = quad + t + row * (layer->input_size * layer->quad_count - run);
      uint values[2];
      FOR_TILES(k) values[k] = in[starts[k] + offset];
      FOR_BLOCKS(b) {
        const int2 pair = weights[8 * (b * (1 + window_quad_count) + 1 + quad + t)];
        FOR_TILES(k) sums[k][b] = multiply_tile(sums[k][b], pair, values[k]);
      }
    }
    FOR_TILES(k) {
      const int position = first + 8 * k + 2 * t;
      FOR_BLOCKS(b) {
        const int4 scaled = sums[k][b] >> layer->shift;
        const uchar4 bytes = as_uchar4(pack_activations(scaled));
        ACTIVATIONS uchar2* pairs = (ACTIVATIONS uchar2*)out + 8 * (position * layer->block_count + b) + g;
        if (is_last && position == 0) vstore2(as_uint2(scaled.xz), g, out);
        if (!is_last && position < position_count) pairs[0] = bytes.xz;
        if (!is_last && position + 1 < position_count) pairs[8 * layer->block_count] = bytes.yw;
      }
    }
  }
  barrier(ACTIVATIONS_FENCE);
}
