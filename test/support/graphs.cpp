#include "test/support/graphs.hpp"

#include <format>

#include "core/model/synthetic.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

/// Returns the new tensor.
nn::TensorId add_conv_node(nn::Graph& graph, nn::TensorId input, nn::Conv conv) {
  conv.input_channel_count = nn::infer_shapes(graph)[input].channel_count;
  graph.nodes.push_back({std::move(conv), {input}});
  return static_cast<nn::TensorId>(graph.nodes.size());
}

int choose_hidden_channel_count(std::mt19937& random) {
  return nn::kChannelBlock * random_int(random, 1, 3);
}

nn::Conv make_same_padded_conv(std::mt19937& random, int stride, int channel_count) {
  const int padding = std::array{0, 0, 1, 1, 1, 1, 2, 3}[random_int(random, 0, 7)];
  return {.kernel_size = 2 * padding + 1,
          .stride = stride,
          .padding = padding,
          .output_channel_count = channel_count};
}

/// Adds `conv` as an output with 4 box channels, and class logits in the others.
void add_output_node(nn::Graph& graph, nn::TensorId input, nn::Conv conv) {
  const int class_count = conv.output_channel_count - 4;
  const nn::TensorId output = add_conv_node(graph, input, std::move(conv));
  graph.heads.push_back({nn::HeadKind::box, output, 0, 4});
  graph.heads.push_back({nn::HeadKind::class_logits, output, 4, class_count});
}

/// Trained weights are mostly small, and the CPU then sums more products in 16 bits. So some layers get
/// those.
void assign_random_weights(nn::Graph& graph, std::mt19937& random) {
  model::randomize_weights(graph, random);
  for (nn::Node& node : graph.nodes) {
    nn::Conv* conv = std::get_if<nn::Conv>(&node.op);
    if (!conv) continue;
    const int shift = std::min(conv->shift, random_int(random, 0, 3));
    for (int8_t& weight : conv->weights) weight = static_cast<int8_t>(weight / (1 << shift));
    for (int32_t& bias : conv->biases) bias /= 1 << shift;
    conv->shift -= shift;
  }
}

}  // namespace

nn::Graph make_random_proposer_graph(std::mt19937& random) {
  nn::Graph graph = {.input = {8, 8, 24}};
  const auto add_hidden_node = [&](nn::TensorId input, int stride, int channel_count) {
    return add_conv_node(graph, input, make_same_padded_conv(random, stride, channel_count));
  };
  // Each tensor of the backbone has half the size of the one before.
  std::vector<nn::TensorId> backbone;
  for (int i = 0, depth = random_int(random, 1, 4); i < depth; ++i) {
    const int stride = i > 0 || (depth < 4 && random_int(random, 0, 1) == 0) ? 2 : 1;
    nn::TensorId tensor =
        add_hidden_node(i > 0 ? backbone.back() : 0, stride, choose_hidden_channel_count(random));
    if (random_int(random, 0, 1) == 0)
      tensor = add_hidden_node(tensor, 1, choose_hidden_channel_count(random));
    backbone.push_back(tensor);
  }
  for (nn::TensorId tensor = backbone.back();;) {
    backbone.pop_back();
    const bool is_last = backbone.empty() || random_int(random, 0, 4) == 0;
    if (is_last || random_int(random, 0, 1) == 0)
      add_output_node(graph, tensor, make_same_padded_conv(random, 1, random_int(random, 5, 40)));
    if (is_last) break;
    const nn::TensorId lateral =
        add_hidden_node(tensor, 1, nn::infer_shapes(graph)[backbone.back()].channel_count);
    graph.nodes.push_back({nn::UpsampleAdd{}, {backbone.back(), lateral}});
    tensor = lateral + 1;
  }
  assign_random_weights(graph, random);
  return graph;
}

nn::Graph make_random_patch_graph(std::mt19937& random) {
  constexpr int kMaxKernelSize = 8;
  int size = 2 * random_int(random, 1, 8);
  nn::Graph graph = {.input = {size, size, 24}};
  nn::TensorId tensor = 0;
  for (int remaining_count = random_int(random, 1, 3); remaining_count > 0 || size > kMaxKernelSize;
       --remaining_count) {
    nn::Conv conv = {.kernel_size = random_int(random, 1, kMaxKernelSize),
                     .stride = remaining_count > 0 ? random_int(random, 1, 2) : 2,
                     .output_channel_count = choose_hidden_channel_count(random)};
    const int min_padding = std::max(0, divide_up(conv.kernel_size - size, 2));
    conv.padding = remaining_count > 0 ? random_int(random, min_padding, conv.kernel_size - 1) : min_padding;
    tensor = add_conv_node(graph, tensor, conv);
    size = nn::infer_shapes(graph).back().width;
  }
  add_output_node(graph, tensor, {.kernel_size = size, .output_channel_count = random_int(random, 5, 40)});
  assign_random_weights(graph, random);
  return graph;
}

void check_tensors_against_reference(const RunGraph& run, const nn::Graph& graph, Size input_size,
                                     std::mt19937& random) {
  std::vector<uint8_t> input(input_size.area() * graph.input.channel_count);
  // A fifth of the values are at an end of the range.
  for (uint8_t& value : input) value = std::clamp(random_int(random, -16, 143), 0, nn::kMaxActivation);
  const std::vector<reference::Tensor> expected = reference::run_graph(graph, input_size, input);
  const std::vector<reference::Tensor> actual = run(graph, input_size, input);
  REQUIRE(actual.size() == expected.size());
  for (nn::TensorId id = 1; id < std::ssize(expected); ++id) {
    const nn::TensorShape& shape = expected[id].shape;
    const nn::Conv* conv = std::get_if<nn::Conv>(&graph.nodes[id - 1].op);
    const std::string operation =
        conv ? std::format("conv, kernel_size={}, stride={}, padding={}, input_channel_count={}",
                           conv->kernel_size, conv->stride, conv->padding, conv->input_channel_count)
             : "upsample_add";
    INFO(std::format("node {} ({}) with output {}x{}x{}", id - 1, operation, shape.width, shape.height,
                     shape.channel_count));
    REQUIRE(actual[id].values.size() == expected[id].values.size());
    const bool is_hidden = !graph.is_output(id);
    for (size_t i = 0; i < expected[id].values.size(); ++i) {
      const int32_t value = actual[id].values[i];
      if (value == expected[id].values[i] || (is_hidden && value == kNotComputed)) continue;
      const size_t position = i / shape.channel_count;
      FAIL(std::format("x={}, y={}, channel={}: expected {}, got {}", position % shape.width,
                       position / shape.width, i % shape.channel_count, expected[id].values[i], value));
    }
  }
}

void check_random_proposer_graphs(const RunGraph& run, unsigned first_seed, int count) {
  for (unsigned seed = first_seed; seed < first_seed + count; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const nn::Graph graph = make_random_proposer_graph(random);
    check_tensors_against_reference(run, graph, {8 * random_int(random, 1, 5), 8 * random_int(random, 1, 5)},
                                    random);
  }
}

void check_random_patch_graphs(const RunGraph& run, unsigned first_seed, int count) {
  for (unsigned seed = first_seed; seed < first_seed + count; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const nn::Graph graph = make_random_patch_graph(random);
    check_tensors_against_reference(run, graph, graph.input.size(), random);
  }
}

}  // namespace detect::test
