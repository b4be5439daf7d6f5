// The forward and backward pass; see core/train/nn/backprop.hpp. Each float4 holds four patches of a block,
// so adjacent work-items make coalesced reads and share their weights.

enum { kVectorsPerBlock = 16 };

/// Mirrors train::neural::LayerShape.
typedef struct {
  int input_size, output_size, kernel_size, stride, input_channel_count, output_channel_count, offset;
} LayerShape;

#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#define EACH(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

/// Removes and returns the lowest digit of the mixed-radix number `index`.
static inline int pop_digit(int* index, int base) {
  const int digit = *index % base;
  *index /= base;
  return digit;
}

static inline float get_max_activation(float scale) {
  return scale > 0 ? 127 * scale : INFINITY;
}

/// The input position of the kernel's top-left corner for an output position. Both count through all blocks.
static inline int get_input_position(LayerShape shape, int position) {
  const int x = pop_digit(&position, shape.output_size), y = pop_digit(&position, shape.output_size);
  return (position * shape.input_size + y * shape.stride) * shape.input_size + x * shape.stride;
}

KERNEL dequantize_input(int items, __global const uchar* bytes, int count, float scale,
                        __global float* values) {
  int index = get_global_id(0);
  if (index >= items) return;
  const int patch = pop_digit(&index, 4 * kVectorsPerBlock), i = pop_digit(&index, count);
  values[get_global_id(0)] = (bytes[(index * 4 * kVectorsPerBlock + patch) * count + i] - 64) * scale;
}

/// A work-item computes 16 output channels at one position. `scale` is negative for the last layer.
KERNEL forward(int items, LayerShape shape, __global const float* restrict parameters, float scale,
               __global const float4* restrict layer_input, __global float4* restrict layer_output) {
  int position = get_global_id(0);
  if (position >= items) return;
  const int lane = pop_digit(&position, kVectorsPerBlock),
            output = 16 * pop_digit(&position, shape.output_channel_count / 16);
  const int row_length = shape.kernel_size * shape.input_channel_count;
  __global const float4* weights = (__global const float4*)(parameters + shape.offset + output);
  layer_input += get_input_position(shape, position) * shape.input_channel_count * kVectorsPerBlock + lane;

  float4 sums[16];
  EACH(o, 16)
  sums[o] =
      parameters[shape.offset + shape.kernel_size * row_length * shape.output_channel_count + output + o];
  for (int row = 0; row < shape.kernel_size;
       ++row, layer_input += shape.input_size * shape.input_channel_count * kVectorsPerBlock) {
#pragma unroll 4
    for (int k = 0; k < row_length; ++k, weights += shape.output_channel_count / 4) {
      const float4 value = layer_input[k * kVectorsPerBlock];
      EACH(o, 4) {
        const float4 weight = weights[o];
        sums[4 * o] += value * weight.x;
        sums[4 * o + 1] += value * weight.y;
        sums[4 * o + 2] += value * weight.z;
        sums[4 * o + 3] += value * weight.w;
      }
    }
  }
  EACH(o, 16) {
    float4 value = sums[o];
    if (scale >= 0) value = clamp(value, 0.0f, get_max_activation(scale));
    if (scale > 0) value = rint(value * (1 / scale)) * scale;
    layer_output[(position * shape.output_channel_count + output + o) * kVectorsPerBlock + lane] = value;
  }
}

/// A work-item computes the gradients of 16 input channels at one position. `scale` is that of the input.
KERNEL backward(int items, LayerShape shape, __global const float* restrict parameters, float scale,
                __global const float4* restrict layer_input, __global const float4* restrict gradients,
                __global float4* restrict input_gradients) {
  int block = get_global_id(0);
  if (block >= items) return;
  const int lane = pop_digit(&block, kVectorsPerBlock),
            input = 16 * pop_digit(&block, shape.input_channel_count / 16);
  const int first = (block * shape.input_channel_count + input) * kVectorsPerBlock + lane;
  const int x = pop_digit(&block, shape.input_size), y = pop_digit(&block, shape.input_size);

  float4 sums[16];
  EACH(i, 16) sums[i] = 0;
  for (int row = y % shape.stride; row < shape.kernel_size; row += shape.stride) {
    for (int column = x % shape.stride; column < shape.kernel_size; column += shape.stride) {
      const uint top = (y - row) / shape.stride, left = (x - column) / shape.stride;
      if (top >= shape.output_size || left >= shape.output_size) continue;
      __global const float4* gradient = gradients +
                                        ((block * shape.output_size + top) * shape.output_size + left) *
                                            shape.output_channel_count * kVectorsPerBlock +
                                        lane;
      __global const float4* weights =
          (__global const float4*)(parameters + shape.offset +
                                   ((row * shape.kernel_size + column) * shape.input_channel_count + input) *
                                       shape.output_channel_count);
      for (int o = 0; o < shape.output_channel_count / 4; ++o, gradient += 4 * kVectorsPerBlock) {
        const float4 a = gradient[0], b = gradient[kVectorsPerBlock], c = gradient[2 * kVectorsPerBlock],
                     d = gradient[3 * kVectorsPerBlock];
        EACH(i, 16) {
          const float4 weight = weights[i * (shape.output_channel_count / 4) + o];
          sums[i] = sums[i] + a * weight.x + b * weight.y + c * weight.z + d * weight.w;
        }
      }
    }
  }
  EACH(i, 16) {
    const float4 value = layer_input[first + i * kVectorsPerBlock];
    input_gradients[first + i * kVectorsPerBlock] =
        select((float4)0, sums[i], value > 0 & value < get_max_activation(scale));
  }
}

/// A work-item accumulates the gradients of 8x8 parameters, for four patches and one of `partition_count`
/// ranges of positions. The biases are treated as weights on a constant 1, and occupy 8 rows.
KERNEL sum_gradients(int items, LayerShape shape, int position_count, int partition_count,
                     __global const float4* restrict layer_input, __global const float4* restrict gradients,
                     __global float* restrict partial) {
  int partition = get_global_id(0);
  if (partition >= items) return;
  const int row_length = shape.kernel_size * shape.input_channel_count,
            rows = shape.kernel_size * row_length + 8;
  const int lane = pop_digit(&partition, kVectorsPerBlock),
            output = 8 * pop_digit(&partition, shape.output_channel_count / 8),
            row = 8 * pop_digit(&partition, rows / 8);
  const bool is_bias = row == rows - 8;
  layer_input +=
      (is_bias ? 0 : row / row_length * shape.input_size * shape.input_channel_count + row % row_length) *
          kVectorsPerBlock +
      lane;

  float sums[8][8];
  EACH(k, 64) sums[k / 8][k % 8] = 0;
  const int end = (long)position_count * (partition + 1) / partition_count;
  for (int position = (long)position_count * partition / partition_count; position < end; ++position) {
    __global const float4* values =
        layer_input + get_input_position(shape, position) * shape.input_channel_count * kVectorsPerBlock;
    float4 gradient[8];
    EACH(o, 8)
    gradient[o] = gradients[(position * shape.output_channel_count + output + o) * kVectorsPerBlock + lane];
    EACH(k, 8) {
      const float4 value = is_bias ? 1 : values[k * kVectorsPerBlock];
      EACH(o, 8) {
        const float4 s = gradient[o];
        sums[k][o] = sums[k][o] + value.x * s.x + value.y * s.y + value.z * s.z + value.w * s.w;
      }
    }
  }
  __global float4* destination =
      (__global float4*)(partial +
                         ((partition * kVectorsPerBlock + lane) * rows + row) * shape.output_channel_count +
                         output);
  EACH(k, 8) {
    destination[k * (shape.output_channel_count / 4)] =
        (float4)(sums[k][0], sums[k][1], sums[k][2], sums[k][3]);
    destination[k * (shape.output_channel_count / 4) + 1] =
        (float4)(sums[k][4], sums[k][5], sums[k][6], sums[k][7]);
  }
}

/// Sums `count` arrays, `pitch` elements apart, into `items / width` arrays of `width` elements.
KERNEL reduce(int items, __global const float* restrict from, int count, int pitch, int width,
              __global float* restrict to, int first) {
  const int item = get_global_id(0);
  if (item >= items) return;
  float sum = 0;
#pragma unroll 8
  for (int array = item / width; array < count; array += items / width)
    sum += from[array * pitch + item % width];
  to[first + item] = sum;
}
