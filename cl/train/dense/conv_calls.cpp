#include "cl/train/dense/conv_calls.hpp"

#include <algorithm>
#include <format>

namespace detect::opencl::training {
namespace {

/// Shorter slices would spend more time on their sums than on their rows.
constexpr int kMinSliceRowCount = 128;
/// One work-item adds up all slices of a weight.
constexpr int kMaxSliceCount = 512;

int divide_rounding_up(int value, int divisor) {
  return (value + divisor - 1) / divisor;
}

/// The largest number of tiles, up to `max_tile_count`, that divides `size`.
int choose_tile_count(int size, int max_tile_count) {
  int tile_count = max_tile_count;
  while (size % (tile_count * kTileSize) != 0) --tile_count;
  return tile_count;
}

/// Turns `call` into one of the kernel in `file`, with `product` and `macros` as constants.
void specialize_call(KernelCall& call, std::string_view file, const ConvProduct& product,
                     std::initializer_list<std::pair<std::string_view, int>> macros) {
  std::string members, definitions, removals;
  for (const int member : {product.batch_size, product.source_size, product.source_channel_count,
                           product.grid_size, product.stride, product.origin, product.tap_count,
                           product.upscale, product.destination_channel_count}) {
    members += std::format("{},", member);
    call.name += std::format("_{}", std::abs(member));  // The origin is never positive.
  }
  for (const auto& [macro, value] : macros) {
    definitions += std::format("#define {} {}\n", macro, value);
    removals += std::format("#undef {}\n", macro);
    call.name += std::format("_{}", value);
  }
  call.mma_source = std::format(
      "#define KERNEL_NAME {}\n#define PRODUCT {{{}}}\n{}{}#undef KERNEL_NAME\n#undef PRODUCT\n{}", call.name,
      members, definitions, get_kernel_source({file}), removals);
}

int count_slice_items(const TrainingTuning& tuning, const ConvProduct& product) {
  const int channel_count = product.destination_channel_count, chunk_count = get_chunk_count(product) + 1;
  if (tuning.format == ProductFormat::float32) return channel_count / kChunkSize * chunk_count;
  const int output_block_count =
      channel_count / kTileSize / choose_tile_count(channel_count, tuning.max_output_tiles);
  return output_block_count * divide_rounding_up(chunk_count, kBlockChunks) * kWarpSize;
}

}  // namespace

KernelCall make_product_call(const TrainingTuning& tuning, const ConvProduct& product, ConvEpilogue epilogue,
                             const ProductOperands& operands) {
  const auto make_call = [&](size_t item_count, const auto&... shape) {
    return make_kernel_call("multiply_rows", item_count, operands.source, operands.weights,
                            operands.first_weight / kChunkSize, operands.biases, operands.first_bias / 4,
                            operands.activations, operands.destination, operands.is_quantized,
                            int{operands.is_masked}, shape...);
  };
  const int row_count = get_row_count(product), column_count = get_column_count(product);
  if (tuning.format == ProductFormat::float32) {
    return make_call(size_t{1} * divide_rounding_up(row_count, kItemRowCount) * (column_count / kChunkSize),
                     product, int{epilogue});
  }
  const int column_tiles = choose_tile_count(column_count, tuning.max_column_tiles);
  const int row_tiles = tuning.row_tiles;
  const int group_row_count = tuning.mma_group_size / kWarpSize * row_tiles * kTileSize;
  KernelCall call = make_call(size_t{1} * divide_rounding_up(row_count, group_row_count) *
                              (column_count / kTileSize / column_tiles) * tuning.mma_group_size);
  specialize_call(call, "mma_rows.cl", product,
                  {{"EPILOGUE", epilogue}, {"ROW_TILES", row_tiles}, {"COLUMN_TILES", column_tiles}});
  return call;
}

GradientSlices plan_gradient_slices(const TrainingTuning& tuning, const ConvProduct& product,
                                    int compute_unit_count) {
  const int row_count = get_row_count(product), step_row_count = tuning.depth_tiles * kTileSize;
  const bool is_wide = tuning.format == ProductFormat::bfloat16 &&
                       choose_tile_count(product.destination_channel_count, tuning.max_output_tiles) > 2;
  const int item_count = tuning.items_per_compute_unit * compute_unit_count / (is_wide ? 2 : 1);
  const int max_slice_count = std::clamp(item_count / count_slice_items(tuning, product), 1, kMaxSliceCount);
  const int slice_row_count =
      step_row_count * std::max(kMinSliceRowCount / step_row_count,
                                divide_rounding_up(row_count, max_slice_count * step_row_count));
  const int channel_stride = (get_chunk_count(product) + 1) * kChunkSize;
  return {.slice_count = divide_rounding_up(row_count, slice_row_count),
          .slice_row_count = slice_row_count,
          .channel_stride = channel_stride,
          .slice_stride = channel_stride * product.destination_channel_count};
}

KernelCall make_weight_gradient_call(const TrainingTuning& tuning, const ConvProduct& product,
                                     const GradientSlices& slices, const WeightGradientOperands& operands) {
  const auto make_call = [&](const auto&... shape) {
    return make_kernel_call("sum_weight_gradients",
                            size_t{1} * slices.slice_count * count_slice_items(tuning, product),
                            operands.source, operands.output_gradients, operands.partial_sums,
                            operands.first_partial_sum / kChunkSize, slices.slice_row_count, shape...);
  };
  if (tuning.format == ProductFormat::float32) return make_call(product);
  KernelCall call = make_call();
  specialize_call(
      call, "mma_weight_gradients.cl", product,
      {{"OUTPUT_TILES", choose_tile_count(product.destination_channel_count, tuning.max_output_tiles)},
       {"DEPTH_TILES", tuning.depth_tiles}});
  return call;
}

cl::Buffer make_tensor(const Context& context, const DeviceQueue& queue, ProductFormat format,
                       size_t value_count) {
  const size_t value_bytes = get_value_bytes(format), chunk_bytes = kChunkSize * value_bytes;
  const size_t first_one = value_count * value_bytes + chunk_bytes;
  const cl_uint ones = format == ProductFormat::float32 ? 0x3f80'0000 : 0x3f80'3f80;
  cl::Buffer tensor = context.make_buffer(first_one + chunk_bytes);
  queue.enqueueFillBuffer(tensor, cl_uint{0}, 0, first_one);
  queue.enqueueFillBuffer(tensor, ones, first_one, chunk_bytes);
  return tensor;
}

}  // namespace detect::opencl::training
