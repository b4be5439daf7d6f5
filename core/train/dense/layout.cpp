#include "core/train/dense/layout.hpp"

namespace detect::train::dense {

NetworkLayout NetworkLayout::from_graph(const nn::Graph& graph, Size input_size) {
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph, input_size);
  NetworkLayout layout;
  for (const nn::Node& node : graph.nodes) {
    const auto output = static_cast<nn::TensorId>(layout.layers.size() + 1);
    Layer layer = {
        .input = node.inputs[0], .input_shape = shapes[node.inputs[0]], .output_shape = shapes[output]};
    if (output > 1) {
      layer.first_weight = layout.parameter_count();
      layer.first_channel = layout.channel_count();
    }
    if (const auto* conv = std::get_if<nn::Conv>(&node.op)) {
      layer.kind = graph.is_output(output) ? LayerKind::head : LayerKind::hidden;
      layer.kernel_size = conv->kernel_size;
      layer.stride = conv->stride;
      layer.padding = conv->padding;
    } else {
      layer.kind = LayerKind::upsample_add;
      layer.coarse_input = node.inputs[1];
    }
    layout.layers.push_back(layer);
  }
  return layout;
}

int64_t NetworkLayout::count_multiply_adds() const {
  int64_t count = 0;
  for (const Layer& layer : layers) count += layer.output_shape.element_count() * layer.fan_in();
  return count;
}

}  // namespace detect::train::dense
