#include "cl/nn/device_graph.hpp"

#include <algorithm>
#include <ranges>

#include "cl/runtime/upload_tables.hpp"
#include "core/base/overloaded.hpp"

namespace detect::opencl {
namespace {

using layout::kConvBlock;

/// Zero outside the matrix.
int8_t get_weight(const nn::Conv& conv, int channel, int depth) {
  const bool is_inside = channel < conv.output_channel_count && depth < conv.fan_in();
  return is_inside ? conv.weights[size_t{1} * channel * conv.fan_in() + depth] : 0;
}

std::vector<int8_t> pack_general_weights(const nn::Conv& conv) {
  std::vector<int8_t> packed;
  for (int first = 0; first < conv.output_channel_count; first += kConvBlock) {
    for (int depth = 0; depth < conv.fan_in(); ++depth) {
      for (int channel = first; channel < first + kConvBlock; ++channel)
        packed.push_back(get_weight(conv, channel, depth));
    }
  }
  return packed;
}

/// By block, step and work-item. Each work-item has one octet of the depth for two output channels.
std::vector<int8_t> pack_mma_weights(const nn::Conv& conv) {
  std::vector<int8_t> packed;
  for (int first = 0; first < conv.output_channel_count; first += kConvBlock) {
    for (int depth = 0; depth < conv.fan_in(); depth += layout::kMmaDepth) {
      for (int lane = 0; lane < layout::kWarpSize; ++lane) {
        const int column = lane / 4;
        const int channel = first + column / 2 * 4 + column % 2;
        for (int i = 0; i < 16; ++i)
          packed.push_back(get_weight(conv, channel + i / 8 * 2, depth + lane % 4 * 8 + i % 8));
      }
    }
  }
  return packed;
}

/// A larger tile loads fewer operands for each product, but leaves fewer warps to hide the latency.
void choose_mma_tile(layout::ConvShape& shape, int64_t position_count, int min_warp_count,
                     int operand_registers) {
  const int block_count = layout::count_conv_blocks(shape);
  const int64_t max_row_tiles =
      std::min<int64_t>(layout::kMaxMmaRowTiles, divide_up<int64_t>(position_count, layout::kMmaRows));
  int best_row_tiles = 1;
  for (int row_tiles = 1; row_tiles <= max_row_tiles; ++row_tiles) {
    for (int blocks = 1; blocks <= layout::kMaxMmaBlocks; ++blocks) {
      const int64_t warp_count =
          divide_up<int64_t>(position_count, row_tiles * layout::kMmaRows) * (block_count / blocks);
      const bool is_larger = row_tiles * blocks > best_row_tiles * shape.tile_block_count;
      if (is_larger && block_count % blocks == 0 && warp_count >= min_warp_count)
        std::tie(best_row_tiles, shape.tile_block_count) = std::pair(row_tiles, blocks);
    }
  }
  shape.tile_position_count = best_row_tiles * layout::kMmaRows;
  shape.tile_item_count = layout::kWarpSize;
  shape.prefetch_step_count = std::clamp<int>(
      operand_registers / (4 * (best_row_tiles + shape.tile_block_count)), 1, layout::kMaxPrefetchSteps);
}

}  // namespace

DeviceGraph::DeviceGraph(const Context& context, const nn::Graph& graph, const Tuning& tuning,
                         Size typical_size, int min_warp_count) {
  if (tuning.uses_tensor_cores) {
    conv_source =
        tuning.mma_emulation.empty() ? get_kernel_source({"int8_mma.cl"}) : std::string(tuning.mma_emulation);
    conv_source += get_kernel_source({"int8_conv.cl", "int8_conv_mma.cl"});
  } else {
    conv_source = get_kernel_source({"int8_conv.cl", "int8_conv_general.cl"});
  }

  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph, typical_size);
  UploadTables tables;
  const auto store = [&](const auto& items) {
    return tables.store(items) / static_cast<int>(sizeof(cl_uint4));
  };
  for (int index = 0; index < std::ssize(graph.nodes); ++index) {
    const nn::TensorShape& output = shapes[index + 1];
    const auto describe_conv = [&](const nn::Conv& conv) {
      layout::ConvShape shape = {.kernel_size = conv.kernel_size,
                                 .stride = conv.stride,
                                 .padding = conv.padding,
                                 .padding_value = nn::get_padding_value(graph.nodes[index].inputs[0]),
                                 .input_channel_count = conv.input_channel_count,
                                 .output_channel_count = get_stored_channel_count(output.channel_count),
                                 .is_output = graph.is_output(index + 1),
                                 .tile_position_count = layout::kGeneralTilePositions,
                                 .tile_block_count = 1,
                                 .tile_item_count = 1};
      if (tuning.uses_tensor_cores)
        choose_mma_tile(shape, output.size().area(), min_warp_count, tuning.mma_operand_register_count);
      std::vector<int32_t> biases = conv.biases;
      biases.resize(round_up<size_t>(biases.size(), kConvBlock));
      const std::vector weights =
          tuning.uses_tensor_cores ? pack_mma_weights(conv) : pack_general_weights(conv);
      return layout::NodeInfo{.shape = shape, .parameters = {conv.shift, store(biases), store(weights)}};
    };
    const auto describe_upsample_add = [&](const nn::UpsampleAdd&) {
      return layout::NodeInfo{layout::kUpsampleAddCase, {.output_channel_count = output.channel_count}};
    };
    nodes.push_back(std::visit(Overloaded{describe_conv, describe_upsample_add}, graph.nodes[index].op));
  }
  parameters = context.upload(tables.bytes);
}

TensorAllocator::TensorAllocator(const nn::Graph& graph) : graph_(graph) {
  // The tensor that the last reader writes. Tensors with no reader are never released.
  std::vector<size_t> last_uses(graph.nodes.size() + 1, SIZE_MAX);
  for (const auto& [index, node] : std::views::enumerate(graph.nodes)) {
    for (const nn::TensorId input : node.inputs) last_uses[input] = index + 1;
  }
  std::vector<size_t> range_last_uses;
  for (size_t tensor = 0; tensor < last_uses.size(); ++tensor) {
    auto range = std::ranges::find_if(range_last_uses, [&](size_t last_use) { return last_use < tensor; });
    if (range == range_last_uses.end()) range = range_last_uses.emplace(range);
    *range = last_uses[tensor];
    range_indices_.push_back(static_cast<int>(range - range_last_uses.begin()));
  }
  range_count_ = range_last_uses.size();
}

std::vector<layout::TensorView> TensorAllocator::allocate_tensors(Size input_size,
                                                                  size_t& buffer_size) const {
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph_, input_size);
  std::vector<size_t> range_sizes(range_count_);
  for (int tensor = 0; tensor < std::ssize(shapes); ++tensor) {
    const size_t value_count =
        shapes[tensor].size().area() * get_stored_channel_count(shapes[tensor].channel_count);
    size_t& range_size = range_sizes[range_indices_[tensor]];
    range_size = std::max(range_size, value_count * (graph_.is_output(tensor) ? sizeof(cl_int) : 1));
  }
  std::vector<int> offsets(range_count_);
  std::ranges::transform(range_sizes, offsets.begin(),
                         [&](size_t size) { return allocate_range(buffer_size, size); });
  std::vector<layout::TensorView> views;
  views.reserve(shapes.size());
  for (const auto& [shape, range_index] : std::views::zip(shapes, range_indices_))
    views.push_back({offsets[range_index], shape.width, shape.height});
  return views;
}

}  // namespace detect::opencl
