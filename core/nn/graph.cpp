#include "core/nn/graph.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace detect::nn {
namespace {

TensorShape infer_output_shape(const Conv& conv, const TensorShape& input) {
  const auto infer_length = [&](int length) {
    return (length + 2 * conv.padding - conv.kernel_size) / conv.stride + 1;
  };
  return {infer_length(input.width), infer_length(input.height), conv.output_channel_count};
}

TensorShape infer_output_shape(const UpsampleAdd&, const TensorShape& input) {
  return input;
}

}  // namespace

bool Graph::is_output(TensorId tensor) const {
  return std::ranges::contains(heads, tensor, &Head::tensor);
}

std::vector<TensorShape> infer_shapes(const Graph& graph, Size input_size) {
  std::vector<TensorShape> shapes = {{input_size.width, input_size.height, graph.input.channel_count}};
  for (const Node& node : graph.nodes) {
    const TensorShape input = shapes[node.inputs[0]];
    shapes.push_back(std::visit([&](const auto& op) { return infer_output_shape(op, input); }, node.op));
  }
  return shapes;
}

int64_t count_multiply_adds(const Graph& graph) {
  const std::vector<TensorShape> shapes = infer_shapes(graph);
  int64_t count = 0;
  for (const auto& [index, node] : std::views::enumerate(graph.nodes)) {
    if (const Conv* conv = std::get_if<Conv>(&node.op))
      count += shapes[index + 1].element_count() * conv->fan_in();
  }
  return count;
}

Conv& append_conv(Graph& graph, Conv conv) {
  conv.input_channel_count = infer_shapes(graph).back().channel_count;
  const auto input = static_cast<TensorId>(graph.nodes.size());
  return std::get<Conv>(graph.nodes.emplace_back(Node{std::move(conv), {input}}).op);
}

}  // namespace detect::nn
