// The kernels of a network other than its products.

/// Writes four of the products' weights, from their `indices` among the parameters. A layer whose
/// `weight_steps` is 0 is not quantized.
KERNEL pack_weights(__global const int* restrict indices, int quad_count,
                    __global const float* restrict parameters, __global const ParameterRole* restrict roles,
                    __global const float* restrict weight_steps, __global Quad* restrict weights) {
  const int quad = get_global_id(0);
  if (quad >= quad_count) return;
  float values[4];
  UNROLL for (int k = 0; k < 4; ++k) {
    const int index = indices[4 * quad + k];
    const float weight = parameters[max(index, 0)], step = weight_steps[roles[max(index, 0)].layer_index];
    values[k] = index < 0 ? 0 : step > 0 ? quantize_weight(weight, step) : weight;
  }
  weights[quad] = to_quad((float4)(values[0], values[1], values[2], values[3]));
}

KERNEL pack_biases(__global const int* restrict indices, int count, __global const float* restrict parameters,
                   __global float* restrict biases) {
  const int i = get_global_id(0);
  if (i < count) biases[i] = indices[i] < 0 ? 0 : parameters[indices[i]];
}

/// A work-item takes one quad of the coarse tensor, and the 2x2 fine positions over it.
#define UPSAMPLE_PARAMETERS \
  int coarse_size, int position_quads, int coarse_quad_count, __global const int *is_quantized

INLINE uint find_fine_quad(uint coarse_quad, uint coarse_size, uint position_quads, int corner) {
  const uint position = coarse_quad / position_quads;
  const uint line = position / coarse_size * 2 + corner / 2, x = position % coarse_size * 2 + corner % 2;
  return (line * 2 * coarse_size + x) * position_quads + coarse_quad % position_quads;
}

KERNEL upsample_add(UPSAMPLE_PARAMETERS, __global const Quad* restrict fine,
                    __global const Quad* restrict coarse, __global Quad* restrict output) {
  const int quad = get_global_id(0);
  if (quad >= coarse_quad_count) return;
  const float4 addend = from_quad(coarse[quad]);
  UNROLL for (int corner = 0; corner < 4; ++corner) {
    const uint index = find_fine_quad(quad, coarse_size, position_quads, corner);
    output[index] = to_quad(activate_quad(0.5f * (from_quad(fine[index]) + addend), *is_quantized));
  }
}

KERNEL distribute_gradients(UPSAMPLE_PARAMETERS, __global const Quad* restrict output_gradients,
                            __global const Quad* restrict fine, __global Quad* restrict fine_gradients,
                            int is_fine_masked, int is_fine_added, __global const Quad* restrict coarse,
                            __global Quad* restrict coarse_gradients, int is_coarse_masked,
                            int is_coarse_added) {
  const int quad = get_global_id(0);
  if (quad >= coarse_quad_count) return;
  float4 sum = 0;
  UNROLL for (int corner = 0; corner < 4; ++corner) {
    const uint index = find_fine_quad(quad, coarse_size, position_quads, corner);
    const float4 gradients = 0.5f * from_quad(output_gradients[index]);
    fine_gradients[index] = to_quad(finish_gradients(gradients, fine, fine_gradients, index, *is_quantized,
                                                     is_fine_masked, is_fine_added));
    sum += gradients;
  }
  coarse_gradients[quad] = to_quad(finish_gradients(sum, coarse, coarse_gradients, quad, *is_quantized,
                                                    is_coarse_masked, is_coarse_added));
}

/// Raises `maxima`, by channel, to the tensor's values. None is negative, so they compare as their bits do.
KERNEL find_channel_maxima(__global const Quad* restrict tensor, int position_quads, int position_count,
                           int positions_per_item, __global int* maxima, int first_channel) {
  const int quad = (int)get_global_id(0) % position_quads;
  const int first = (int)get_global_id(0) / position_quads * positions_per_item;
  float4 maximum = 0;
  for (int position = first; position < min(first + positions_per_item, position_count); ++position)
    maximum = fmax(maximum, from_quad(tensor[position * position_quads + quad]));
  maxima += first_channel + 4 * quad;
  atomic_max(maxima, as_int(maximum.x));
  atomic_max(maxima + 1, as_int(maximum.y));
  atomic_max(maxima + 2, as_int(maximum.z));
  atomic_max(maxima + 3, as_int(maximum.w));
}
