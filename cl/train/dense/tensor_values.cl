// How activations and their gradients are stored: a `Quad` is 4 channels, and a `Chunk` is 8.

#ifdef BFLOAT16
typedef uint2 Quad;
typedef uint4 Chunk;

INLINE Quad to_quad(float4 values) {
  return (uint2)(round_pair(values.x, values.y), round_pair(values.z, values.w));
}

INLINE float4 from_quad(Quad quad) {
  return as_float4((uint4)(quad.x << 16, quad.x & 0xffff0000, quad.y << 16, quad.y & 0xffff0000));
}
#else
typedef float4 Quad;
typedef float8 Chunk;

INLINE Quad to_quad(float4 values) {
  return values;
}

INLINE float4 from_quad(Quad quad) {
  return quad;
}
#endif

INLINE float4 activate_quad(float4 sums, bool is_quantized) {
  return (float4)(activate(sums.x, is_quantized), activate(sums.y, is_quantized),
                  activate(sums.z, is_quantized), activate(sums.w, is_quantized));
}

/// The new value of `destination` at `index`. With `is_masked`, `gradients` pass through the tensor's
/// activation.
INLINE float4 finish_gradients(float4 gradients, __global const Quad* restrict activations,
                               __global const Quad* destination, uint index, bool is_quantized,
                               bool is_masked, bool is_added) {
  const float4 outputs = from_quad(activations[index]);
#define APPLY_MASK(c) (is_masked && !is_active(outputs.c, is_quantized) ? 0 : gradients.c)
  gradients = (float4)(APPLY_MASK(x), APPLY_MASK(y), APPLY_MASK(z), APPLY_MASK(w));
  return is_added ? gradients + from_quad(destination[index]) : gradients;
}
