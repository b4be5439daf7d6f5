// What int8_conv_general.cl and int8_conv_mma.cl share. Each defines `run_conv_item`, which does the work of
// one of the `count_conv_items` work-items of a convolution.

// A test's emulation of tensor cores defines these itself, with local memory among the buffers.
#ifndef DECLARE_CONV_BUFFERS
typedef struct {
  __global const uint4* parameters;
  __global uchar* tensors;
} ConvBuffers;
#define DECLARE_CONV_BUFFERS(parameters, tensors) const ConvBuffers buffers = {parameters, tensors}
#define UNROLL _Pragma("unroll")
#endif

/// The input position under the kernel's top-left tap, for an output position.
INLINE int2 get_window_origin(ConvShape shape, TensorView output, uint position) {
  const int row = position / output.width;
  return (int2)(position - row * output.width, row) * shape.stride - shape.padding;
}

INLINE bool is_inside(TensorView tensor, int x, int y) {
  return ((uint)x < (uint)tensor.width) & ((uint)y < (uint)tensor.height);
}

/// Stores output channels `4 * quad` to `4 * quad + 3` of a position, if the tensor has them.
INLINE void store_quad(ConvShape shape, int shift, __global uchar* tensors, TensorView output, int position,
                       int quad, int4 sums) {
  const int quad_count = shape.output_channel_count / 4;
  if (position >= output.width * output.height || (shape.is_output && quad >= quad_count)) return;
  const int index = position * quad_count + quad;
  if (shape.is_output) {
    ((__global int4*)(tensors + output.offset))[index] = sums >> shift;
  } else {
    ((__global uchar4*)(tensors + output.offset))[index] =
        convert_uchar4(clamp(sums >> shift, (int4)0, (int4)127));
  }
}
