#include "cl/train/dense/conv_shape.hpp"

#include "core/base/error.hpp"

namespace detect::opencl::training {
namespace {

/// A kernel that covers its whole input is a 1x1 one over a single position, and the data need not move.
ConvShape flatten_full_kernel(const ConvShape& shape) {
  if (shape.kernel_size != shape.input_size || shape.padding != 0) return shape;
  return {.batch_size = shape.batch_size,
          .input_size = 1,
          .input_channel_count = shape.get_fan_in(),
          .output_channel_count = shape.output_channel_count};
}

/// Where the kernels expect the right matrix's element at `depth` and `column`.
size_t get_packed_index(ProductFormat format, size_t depth, size_t column, size_t column_count) {
  if (format == ProductFormat::float32) return depth * column_count + column;
  constexpr size_t kStepDepth = size_t{kStepChunks} * kChunkSize;
  const size_t slot = column / 16 * 16 + column / 2 % 2 * 8 + column / 4 % 4 * 2 + column % 2;
  return (depth / kStepDepth * column_count + slot) * kStepDepth + depth % kStepDepth;
}

/// `find_weight(tap_y, tap_x, source_channel, column)` gives the index of a weight, or -1.
ProductPlan plan_product(const ConvProduct& product, ProductFormat format, const auto& find_weight) {
  const int step_count = (get_chunk_count(product) + kStepChunks - 1) / kStepChunks;
  const int column_count = get_column_count(product);
  ProductPlan plan{
      product, std::vector<int32_t>(size_t{1} * step_count * kStepChunks * kChunkSize * column_count, -1)};
  for (int depth = 0; depth < get_chunk_count(product) * kChunkSize; ++depth) {
    const int tap = depth / product.source_channel_count, channel = depth % product.source_channel_count;
    for (int column = 0; column < column_count; ++column) {
      plan.weight_indices[get_packed_index(format, depth, column, column_count)] =
          find_weight(tap / product.tap_count, tap % product.tap_count, channel, column);
    }
  }
  return plan;
}

int32_t find_conv_weight(const ConvShape& shape, int output_channel, int y, int x, int input_channel) {
  const int size = shape.kernel_size;
  if (output_channel >= shape.output_channel_count || y < 0 || y >= size || x < 0 || x >= size) return -1;
  return ((output_channel * size + y) * size + x) * shape.input_channel_count + input_channel;
}

}  // namespace

ProductPlan plan_forward_product(const ConvShape& original_shape, ProductFormat format) {
  const ConvShape shape = flatten_full_kernel(original_shape);
  check_argument(shape.input_channel_count % kChunkSize == 0,
                 "input_channel_count must be a multiple of 8 to train on OpenCL: it is {}",
                 shape.input_channel_count);
  const ConvProduct product{.batch_size = shape.batch_size,
                            .source_size = shape.input_size,
                            .source_channel_count = shape.input_channel_count,
                            .grid_size = shape.get_output_size(),
                            .stride = shape.stride,
                            .origin = -shape.padding,
                            .tap_count = shape.kernel_size,
                            .upscale = 1,
                            .destination_channel_count = pad_channel_count(shape.output_channel_count)};
  return plan_product(product, format, [&](int y, int x, int channel, int column) {
    return find_conv_weight(shape, column, y, x, channel);
  });
}

// Input position `stride * p + phase` meets output position `p + offset` at kernel position
// `phase + padding - stride * offset`. All phases share one row, so a stride costs no extra reads.
ProductPlan plan_backward_product(const ConvShape& original_shape, ProductFormat format) {
  const ConvShape shape = flatten_full_kernel(original_shape);
  const int stride = shape.stride, channel_count = shape.input_channel_count;
  check_argument(
      shape.input_size % stride == 0 && channel_count % kTileSize == 0,
      "to train on OpenCL, input_size must be a multiple of stride, and input_channel_count of 16: "
      "input_size={}, stride={}, input_channel_count={}",
      shape.input_size, stride, channel_count);
  const int min_offset = -((shape.kernel_size - 1 - shape.padding) / stride);
  const int max_offset = (stride - 1 + shape.padding) / stride;
  const ConvProduct product{.batch_size = shape.batch_size,
                            .source_size = shape.get_output_size(),
                            .source_channel_count = pad_channel_count(shape.output_channel_count),
                            .grid_size = shape.input_size / stride,
                            .stride = 1,
                            .origin = min_offset,
                            .tap_count = max_offset - min_offset + 1,
                            .upscale = stride,
                            .destination_channel_count = channel_count};
  return plan_product(product, format, [&](int y, int x, int channel, int column) {
    const int phase = column / channel_count;
    return find_conv_weight(shape, channel, phase / stride + shape.padding - stride * (y + min_offset),
                            phase % stride + shape.padding - stride * (x + min_offset),
                            column % channel_count);
  });
}

}  // namespace detect::opencl::training
