// A convolution on any device. A work-item computes one block of channels at `kGeneralTilePositions`
// positions. The weights are ordered by block, tap, input channel and output channel.

#define FOR_TILE_ROWS(r) UNROLL for (int r = 0; r < kGeneralTilePositions; ++r)

/// Two products of a 7-bit value and a weight fit in 16 bits.
INLINE int16 multiply_pair(short2 values, __global const char16* weights) {
  return convert_int16(convert_short16(weights[0]) * values.x + convert_short16(weights[1]) * values.y);
}

INLINE void run_conv_item(ConvShape shape, ConvParameters conv, ConvBuffers buffers, TensorView input,
                          TensorView output, int item) {
  const int tile_count = divide_up(output.width * output.height, kGeneralTilePositions);
  const int block = item / tile_count, first_position = item % tile_count * kGeneralTilePositions;
  const int quad_count = shape.input_channel_count / 4, tap_count = shape.kernel_size * shape.kernel_size;
  __global const uchar4* values = (__global const uchar4*)(buffers.tensors + input.offset);
  __global const char16* weights = (__global const char16*)(buffers.parameters + conv.weights) +
                                   block * tap_count * shape.input_channel_count;

  int16 sums[kGeneralTilePositions];
  int2 origins[kGeneralTilePositions];
  FOR_TILE_ROWS(r) {
    sums[r] = vload16(block, (__global const int*)(buffers.parameters + conv.biases));
    origins[r] = get_window_origin(shape, output, first_position + r);
  }
  for (int dy = 0; dy < shape.kernel_size; ++dy) {
    for (int dx = 0; dx < shape.kernel_size; ++dx) {
      for (int quad = 0; quad < quad_count; ++quad, weights += 4) {
        FOR_TILE_ROWS(r) {
          const int x = origins[r].x + dx, y = origins[r].y + dy;
          const short4 quad_values = is_inside(input, x, y)
                                         ? convert_short4(values[(y * input.width + x) * quad_count + quad])
                                         : (short4)((short)shape.padding_value);
          sums[r] += multiply_pair(quad_values.lo, weights) + multiply_pair(quad_values.hi, weights + 2);
        }
      }
    }
  }
  FOR_TILE_ROWS(r) {
    store_quad(shape, conv.shift, buffers.tensors, output, first_position + r, 4 * block, sums[r].s0123);
    store_quad(shape, conv.shift, buffers.tensors, output, first_position + r, 4 * block + 1, sums[r].s4567);
    store_quad(shape, conv.shift, buffers.tensors, output, first_position + r, 4 * block + 2, sums[r].s89ab);
    store_quad(shape, conv.shift, buffers.tensors, output, first_position + r, 4 * block + 3, sums[r].scdef);
  }
}
