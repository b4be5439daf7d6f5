#include "core/backends/reference/forward.hpp"

#include <algorithm>
#include <numeric>

namespace detect::reference {
namespace {

/// Appends the channels of position (x, y) of the output, unclamped.
void compute_position(const nn::Conv& conv, const nn::Node& node, std::span<const Tensor> tensors, int x,
                      int y, std::vector<int32_t>& output) {
  const Tensor& input = tensors[node.inputs[0]];
  std::vector<int32_t> window;
  for (int row = y * conv.stride - conv.padding, i = 0; i < conv.kernel_size; ++row, ++i) {
    for (int column = x * conv.stride - conv.padding, j = 0; j < conv.kernel_size; ++column, ++j) {
      if (row >= 0 && row < input.shape.height && column >= 0 && column < input.shape.width) {
        window.insert(window.end(), input.at(column, row).begin(), input.at(column, row).end());
      } else {
        window.insert(window.end(), conv.input_channel_count, nn::get_padding_value(node.inputs[0]));
      }
    }
  }
  const int8_t* weights = conv.weights.data();
  for (const int32_t bias : conv.biases) {
    output.push_back(std::inner_product(window.begin(), window.end(), weights, bias) >> conv.shift);
    weights += window.size();
  }
}

void compute_position(const nn::UpsampleAdd&, const nn::Node& node, std::span<const Tensor> tensors, int x,
                      int y, std::vector<int32_t>& output) {
  const std::span fine = tensors[node.inputs[0]].at(x, y);
  const std::span coarse = tensors[node.inputs[1]].at(x / 2, y / 2);
  for (size_t channel = 0; channel < fine.size(); ++channel)
    output.push_back((fine[channel] + coarse[channel] + 1) >> 1);
}

}  // namespace

std::vector<Tensor> run_graph(const nn::Graph& graph, Size input_size, std::span<const uint8_t> input) {
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph, input_size);
  std::vector<Tensor> tensors = {{shapes[0], {input.begin(), input.end()}}};
  for (const nn::Node& node : graph.nodes) {
    const auto id = static_cast<nn::TensorId>(tensors.size());
    Tensor output = {shapes[id]};
    for (int y = 0; y < output.shape.height; ++y) {
      for (int x = 0; x < output.shape.width; ++x)
        std::visit([&](const auto& op) { compute_position(op, node, tensors, x, y, output.values); },
                   node.op);
    }
    if (!graph.is_output(id)) {
      for (int32_t& value : output.values) value = std::clamp(value, 0, nn::kMaxActivation);
    }
    tensors.push_back(std::move(output));
  }
  return tensors;
}

}  // namespace detect::reference
