#include "core/nn/packed.hpp"

#include <algorithm>
#include <cstring>

namespace detect::nn {

void append_packed_rows(const Conv& conv, std::vector<PackedRow>& rows) {
  const size_t first_row = rows.size();
  const size_t rows_per_block = 1 + conv.fan_in() / 4;
  rows.resize(first_row + rows_per_block * divide_up(conv.output_channel_count, kChannelBlock));
  const int8_t* weights = conv.weights.data();
  for (int channel = 0; channel < conv.output_channel_count; ++channel) {
    PackedRow* block = &rows[first_row + channel / kChannelBlock * rows_per_block];
    const int lane = channel % kChannelBlock;
    block[0].words[lane] = conv.biases[channel];
    for (size_t row = 1; row < rows_per_block; ++row, weights += 4)
      std::memcpy(&block[row].words[lane], weights, 4);
  }
}

PackedNetwork::PackedNetwork(const Graph& graph) {
  const std::vector<TensorShape> shapes = infer_shapes(graph);
  // The second buffer may hold the patch before normalization, and either may receive the outputs.
  buffer_bytes.fill(std::max<int>(static_cast<int>(graph.input.element_count()), sizeof(PackedRow)));
  for (const Node& node : graph.nodes) {
    const auto& conv = std::get<Conv>(node.op);
    const TensorShape& output_shape = shapes[layers.size() + 1];
    layers.push_back({.input_size = shapes[node.inputs[0]].width,
                      .output_size = output_shape.width,
                      .kernel_size = conv.kernel_size,
                      .stride = conv.stride,
                      .quad_count = conv.input_channel_count / 4,
                      .block_count = divide_up(conv.output_channel_count, kChannelBlock),
                      .shift = conv.shift,
                      .first_row = static_cast<int>(rows.size())});
    int& bytes = buffer_bytes[layers.size() % 2];
    bytes = std::max(bytes, static_cast<int>(output_shape.element_count()));
    append_packed_rows(conv, rows);
  }
}

}  // namespace detect::nn
