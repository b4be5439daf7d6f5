#include "core/model/safetensors/graph_format.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

namespace detect::model {
namespace {

// With these limits no sum overflows. docs/dense.md repeats them.
constexpr size_t kMaxNodeCount = 64;
constexpr size_t kMaxOutputCount = 4;
constexpr int kMaxKernelSize = 8;
constexpr int kMaxConvChannelCount = 512;
constexpr int kMaxShift = 24;
constexpr int kMaxWeightMagnitude = 127;
constexpr int kMaxBiasMagnitude = 1 << 29;
constexpr int kMaxPatchTensorElementCount = 1 << 16;

/// By `nn::HeadKind`.
constexpr std::array<std::string_view, 3> kHeadNames = {"class", "box", "keypoints"};

std::vector<int> get_weight_shape(const nn::Conv& conv) {
  return {conv.output_channel_count, conv.kernel_size, conv.kernel_size, conv.input_channel_count};
}

nn::Conv read_conv(const JsonField& field, const nn::TensorShape& input, bool is_fully_convolutional) {
  nn::Conv conv = {.kernel_size = field["kernel_size"].get_int(1, kMaxKernelSize),
                   .stride = field["stride"].get_int(1, 2),
                   .input_channel_count = input.channel_count,
                   .output_channel_count = field["output_channels"].get_int(1, kMaxConvChannelCount),
                   .shift = field["shift"].get_int(0, kMaxShift)};
  conv.padding = field["padding"].get_int(0, conv.kernel_size - 1);
  if (conv.kernel_size > input.width + 2 * conv.padding)
    field.reject("kernel_size={} is larger than the padded input of {}", conv.kernel_size,
                 input.width + 2 * conv.padding);
  if (is_fully_convolutional && conv.kernel_size != 2 * conv.padding + 1)
    field.reject("kernel_size must be 2 * padding + 1: kernel_size={}, padding={}", conv.kernel_size,
                 conv.padding);
  if (is_fully_convolutional && input.width % conv.stride != 0)
    field.reject("its output's stride is above the limit of 32 pixels");
  return conv;
}

nn::Node read_node(const JsonField& field, std::span<const nn::TensorShape> shapes,
                   bool is_fully_convolutional) {
  const auto last_tensor = static_cast<nn::TensorId>(shapes.size()) - 1;
  const std::string op = field["op"].get_string();
  if (op == "conv") {
    const nn::TensorId input =
        field["inputs"].get_items(1, 1)[0].get_int(is_fully_convolutional ? 0 : last_tensor, last_tensor);
    return {read_conv(field, shapes[input], is_fully_convolutional), {input}};
  }
  if (op != "upsample_add" || !is_fully_convolutional)
    field["op"].reject("expected {}", is_fully_convolutional ? "conv or upsample_add" : "conv");
  const std::vector<JsonField> items = field["inputs"].get_items(2, 2);
  const std::vector inputs = {items[0].get_int(1, last_tensor), items[1].get_int(1, last_tensor)};
  const nn::TensorShape& coarse = shapes[inputs[1]];
  if (shapes[inputs[0]] != nn::TensorShape{2 * coarse.width, 2 * coarse.height, coarse.channel_count})
    field["inputs"].reject("the second must have the channels of the first, and half its size");
  return {nn::UpsampleAdd{}, inputs};
}

nn::Head read_head(const JsonField& field, const nn::Graph& graph, const GraphRequirements& requirements) {
  const auto* name = std::ranges::find(kHeadNames, field["kind"].get_string());
  if (name == kHeadNames.end()) field["kind"].reject("expected one of {}", joined(kHeadNames, ", "));
  const size_t kind = name - kHeadNames.begin();
  const nn::TensorId tensor = field["tensor"].get_int(1, static_cast<int>(graph.nodes.size()));
  const auto* conv = std::get_if<nn::Conv>(&graph.nodes[tensor - 1].op);
  if (!conv) field["tensor"].reject("it must be the output of a conv");
  const int channel_count = std::array{requirements.class_count, 4, 2 * requirements.keypoint_count}[kind];
  if (channel_count == 0) field.reject("the model has no keypoints");
  const int first_channel = field["first_channel"].get_int(0, kMaxConvChannelCount);
  if (first_channel + channel_count > conv->output_channel_count) {
    field.reject("it needs {} channels from first_channel={}, but its tensor has {}", channel_count,
                 first_channel, conv->output_channel_count);
  }
  for (const nn::Head& other : graph.heads) {
    if (other.tensor == tensor && other.first_channel < first_channel + channel_count &&
        first_channel < other.first_channel + other.channel_count)
      field.reject("its {} channels from first_channel={} overlap another head's", channel_count,
                   first_channel);
  }
  return {static_cast<nn::HeadKind>(kind), tensor, first_channel, channel_count};
}

void check_heads(const JsonField& field, const nn::Graph& graph, const GraphRequirements& requirements) {
  std::map<nn::TensorId, std::array<int, kHeadNames.size()>> counts;
  for (const nn::Head& head : graph.heads) ++counts[head.tensor][static_cast<size_t>(head.kind)];
  for (const auto& [tensor, count] : counts) {
    // A verifier may leave the keypoints to the proposer.
    const bool needs_keypoints =
        requirements.keypoint_count > 0 && (requirements.is_fully_convolutional || count[2] > 0);
    if (count != std::array{1, 1, needs_keypoints ? 1 : 0})
      field.reject("tensor {} must have one class head and one box head{}", tensor,
                   needs_keypoints ? ", and one keypoints head" : "");
  }
}

/// Each tensor is either read by a node or is an output.
void check_tensor(const JsonField& field, const nn::Graph& graph, nn::TensorId tensor,
                  const nn::TensorShape& shape, bool is_fully_convolutional) {
  const bool is_read = std::ranges::any_of(
      graph.nodes, [&](const nn::Node& node) { return std::ranges::contains(node.inputs, tensor); });
  if (is_read == graph.is_output(tensor)) field.reject("its output must be read either by nodes or by heads");
  if (is_read && shape.channel_count % nn::kChannelBlock != 0)
    field.reject("output_channels must be a multiple of {}, not {}", nn::kChannelBlock, shape.channel_count);
  if (is_fully_convolutional) return;
  if (!is_read && shape.width != 1)
    field.reject("its output must have one position, not {}x{}", shape.width, shape.height);
  if (shape.element_count() > kMaxPatchTensorElementCount)
    field.reject("its output has {} values, and the limit is {}", shape.element_count(),
                 kMaxPatchTensorElementCount);
}

}  // namespace

nn::Graph read_graph(const JsonField& field, const std::string& name, const TensorReader& tensors,
                     const GraphRequirements& requirements) {
  nn::Graph graph = {requirements.input};
  const std::vector<JsonField> nodes = field["nodes"].get_items(1, kMaxNodeCount);
  for (const JsonField& node : nodes)
    graph.nodes.push_back(read_node(node, nn::infer_shapes(graph), requirements.is_fully_convolutional));
  for (const JsonField& head : field["heads"].get_items(2, kMaxOutputCount * kHeadNames.size()))
    graph.heads.push_back(read_head(head, graph, requirements));
  check_heads(field["heads"], graph, requirements);
  if (const int64_t count = nn::count_multiply_adds(graph); count > requirements.max_multiply_adds) {
    field.reject("it takes {} multiply-adds for {}, and the limit is {}", count,
                 requirements.is_fully_convolutional ? "32x32 pixels" : "a patch",
                 requirements.max_multiply_adds);
  }

  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph);
  for (int index = 0; index < std::ssize(nodes); ++index) {
    check_tensor(nodes[index], graph, index + 1, shapes[index + 1], requirements.is_fully_convolutional);
    auto* conv = std::get_if<nn::Conv>(&graph.nodes[index].op);
    if (!conv) continue;
    conv->weights = tensors.read_tensor<int8_t>(std::format("{}.{}.weight", name, index),
                                                get_weight_shape(*conv), kMaxWeightMagnitude);
    conv->biases = tensors.read_tensor<int32_t>(std::format("{}.{}.bias", name, index),
                                                {conv->output_channel_count}, kMaxBiasMagnitude);
  }
  return graph;
}

nlohmann::json write_graph(const nn::Graph& graph, const std::string& name, TensorWriter& tensors) {
  nlohmann::json json;
  for (size_t index = 0; index < graph.nodes.size(); ++index) {
    const nn::Node& node = graph.nodes[index];
    const auto* conv = std::get_if<nn::Conv>(&node.op);
    nlohmann::json& item =
        json["nodes"][index] = {{"op", conv ? "conv" : "upsample_add"}, {"inputs", node.inputs}};
    if (!conv) continue;
    item["kernel_size"] = conv->kernel_size;
    item["stride"] = conv->stride;
    item["padding"] = conv->padding;
    item["output_channels"] = conv->output_channel_count;
    item["shift"] = conv->shift;
    tensors.add_tensor<int8_t>(std::format("{}.{}.weight", name, index), get_weight_shape(*conv),
                               conv->weights);
    tensors.add_tensor<int32_t>(std::format("{}.{}.bias", name, index), {conv->output_channel_count},
                                conv->biases);
  }
  for (const nn::Head& head : graph.heads) {
    json["heads"].push_back({{"kind", kHeadNames[static_cast<size_t>(head.kind)]},
                             {"tensor", head.tensor},
                             {"first_channel", head.first_channel}});
  }
  return json;
}

}  // namespace detect::model
