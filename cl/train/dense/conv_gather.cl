// How the kernels of a `ConvProduct` find their operands and store their results.

typedef struct ConvProduct ConvProduct;

/// Where the taps of a row begin in the source. It may be outside.
typedef struct {
  int x;
  int y;
  int chunk;
} RowOrigin;

/// Where a chunk of a row is, relative to the `RowOrigin`.
typedef RowOrigin TapOffset;

INLINE RowOrigin get_row_origin(ConvProduct product, uint row) {
  const uint line = row / product.grid_size, sample = line / product.grid_size;
  const int x = row % product.grid_size * product.stride + product.origin;
  const int y = line % product.grid_size * product.stride + product.origin;
  const int position = (sample * product.source_size + y) * product.source_size + x;
  return (RowOrigin){x, y, position * (product.source_channel_count / kChunkSize)};
}

INLINE TapOffset get_tap_offset(ConvProduct product, uint chunk) {
  const uint position_chunks = product.source_channel_count / kChunkSize;
  const uint tap = chunk / position_chunks, y = tap / product.tap_count;
  const int skipped_chunks = y * (product.source_size - product.tap_count) * position_chunks;
  return (TapOffset){tap % product.tap_count, y, chunk + skipped_chunks};
}

/// The index of a chunk in the source, or `fallback` if it is outside or `is_valid` is false.
INLINE uint find_chunk(ConvProduct product, RowOrigin origin, TapOffset offset, bool is_valid,
                       uint fallback) {
  const bool is_inside = ((uint)(origin.x + offset.x) < (uint)product.source_size) &
                         ((uint)(origin.y + offset.y) < (uint)product.source_size);
  return (is_valid & is_inside) ? origin.chunk + offset.chunk : fallback;
}

/// For weight gradients, a row has one more chunk, of ones.
INLINE uint find_chunk_or_ones(ConvProduct product, uint row, uint chunk) {
  const bool is_bias = chunk >= get_chunk_count(product);
  return find_chunk(product, get_row_origin(product, row), get_tap_offset(product, chunk), !is_bias,
                    get_zero_chunk(product) + is_bias);
}

/// The index in the destination of four columns from `column` on, in fours of channels.
INLINE uint find_destination_quad(ConvProduct product, uint row, uint column) {
  const uint channel_count = product.destination_channel_count, upscale = product.upscale;
  if (upscale == 1) return row * (channel_count / 4) + column / 4;
  const uint phase = column / channel_count;
  const uint line = row / product.grid_size * upscale + phase / upscale;
  const uint position = (line * product.grid_size + row % product.grid_size) * upscale + phase % upscale;
  return position * (channel_count / 4) + column % channel_count / 4;
}

/// The arguments of a kernel that computes a product. `biases` is read in the forward pass, and
/// `activations`, the destination's, in the backward pass. There `is_masked` says whether its gradients pass
/// through `is_active`.
#define PRODUCT_PARAMETERS                                                                               \
  __global const Chunk *restrict source, __global const Chunk *restrict weights, int first_weight_chunk, \
      __global const float4 *restrict biases, int first_bias_quad,                                       \
      __global const Quad *restrict activations, __global Quad *restrict destination,                    \
      __global const int *restrict is_quantized, int is_masked

/// The destination's values at `index`, from the sums of four columns from `column` on.
#define APPLY_EPILOGUE(epilogue, sums, column, index)                                                     \
  ((epilogue) == kEpilogueActivation                                                                      \
       ? activate_quad((sums) + biases[first_bias_quad + (column) / 4], *is_quantized)                    \
   : (epilogue) == kEpilogueHead ? (sums) + biases[first_bias_quad + (column) / 4]                        \
                                 : finish_gradients(sums, activations, destination, index, *is_quantized, \
                                                    is_masked, (epilogue) == kEpilogueAddGradient))

INLINE void store_result(int epilogue, __global Quad* destination, uint index, float4 values) {
  if (epilogue == kEpilogueHead) {
    ((__global float4*)destination)[index] = values;
  } else {
    destination[index] = to_quad(values);
  }
}

/// The arguments of a kernel that computes weight gradients. It cuts the rows into slices of
/// `slice_row_count`, and writes the sums of each from `first_partial_sum` on, by slice, output channel and
/// chunk, with the ones.
#define WEIGHT_GRADIENT_PARAMETERS                                                        \
  __global const Chunk *restrict source, __global const Chunk *restrict output_gradients, \
      __global float8 *restrict partial_sums, int first_partial_sum, int slice_row_count

INLINE uint find_partial_sum(ConvProduct product, uint slice, uint channel, uint chunk) {
  return (slice * product.destination_channel_count + channel) * (get_chunk_count(product) + 1) + chunk;
}
