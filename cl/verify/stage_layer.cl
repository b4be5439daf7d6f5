// A layer of a cascade's verifier. A work-group takes one patch through a network. Its activations stay in
// local memory, or in global memory for a network too large for that.

#ifdef GLOBAL_ACTIVATIONS
#define ACTIVATIONS __global
#define ACTIVATIONS_FENCE (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#else
#define ACTIVATIONS __local
#define ACTIVATIONS_FENCE CLK_LOCAL_MEM_FENCE
#endif

/// Adds the four products of the unsigned bytes of `values` and the signed ones of `weights`.
INLINE int add_products(int sum, uint values, int weights) {
#ifdef HAS_DP4A
  asm("dp4a.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(values), "r"(weights));
  return sum;
#else
  const int4 products = convert_int4(as_uchar4(values)) * convert_int4(as_char4(weights));
  return sum + products.x + products.y + products.z + products.w;
#endif
}

INLINE int4 add_quad(int4 sums, uint values, int4 weights) {
  return (int4)(add_products(sums.x, values, weights.x), add_products(sums.y, values, weights.y),
                add_products(sums.z, values, weights.z), add_products(sums.w, values, weights.w));
}

/// The word of the input under the kernel's top-left tap, for an output position.
INLINE int get_window_offset(const LayerInfo* layer, int position) {
  return (position / layer->output_size * layer->input_size + position % layer->output_size) * layer->stride *
         layer->quad_count;
}

#define FOR_POSITIONS(p) \
  _Pragma("unroll") for (int p = 0; p < kMaxItemPositions; ++p) if (p < layer->positions_per_item)

/// A work-item computes four outputs at each of a few positions. The last layer's are whole words.
INLINE void run_layer(const LayerInfo* layer, bool is_last, __global const int4* rows,
                      ACTIVATIONS const uint* in, ACTIVATIONS uint* out) {
  const int output_quad_count = 4 * layer->block_count;
  const int position_count = layer->output_size * layer->output_size;
  const int tile_count = divide_up(position_count, layer->positions_per_item);
  const int run = layer->kernel_size * layer->quad_count;
  FOR_EACH(i, output_quad_count * tile_count) {
    const int output_quad = i % output_quad_count, tile = i / output_quad_count;
    __global const int4* weights =
        rows + 4 * (layer->first_row + output_quad / 4 * (1 + layer->kernel_size * run)) + output_quad % 4;
    int4 sums[kMaxItemPositions];
    int starts[kMaxItemPositions];
    FOR_POSITIONS(p) {
      starts[p] = get_window_offset(layer, min(tile + p * tile_count, position_count - 1));
      sums[p] = *weights;
    }
    for (int y = 0; y < layer->kernel_size; ++y) {
      ACTIVATIONS const uint* values = in + y * layer->input_size * layer->quad_count;
      UNROLL_RUN
      for (int quad = 0; quad < run; ++quad) {
        const int4 quad_weights = weights[4 * (1 + y * run + quad)];
        FOR_POSITIONS(p) sums[p] = add_quad(sums[p], values[starts[p] + quad], quad_weights);
      }
    }
    FOR_POSITIONS(p) {
      const int position = tile + p * tile_count;
      const int4 scaled = sums[p] >> layer->shift;
      if (is_last) {
        if (p == 0) vstore4(as_uint4(scaled), output_quad, out);
      } else if (position < position_count) {
        out[position * output_quad_count + output_quad] = pack_activations(scaled);
      }
    }
  }
  barrier(ACTIVATIONS_FENCE);
}
