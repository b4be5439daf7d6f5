#include "core/train/dense/architecture.hpp"

#include "core/base/error.hpp"
#include "core/search/dense_arithmetic.h"
#include "core/train/dense/shared/loss.h"
#include "core/train/random.hpp"

namespace detect::train::dense {
namespace {

class GraphBuilder {
 public:
  explicit GraphBuilder(int input_size) : graph_{{input_size, input_size, search::kDenseChannelCount}} {}

  nn::TensorId add_conv(nn::TensorId input, int channel_count, int kernel_size, int stride, int padding) {
    return add_node(
        {nn::Conv{kernel_size, stride, padding, get_channel_count(input), channel_count}, {input}});
  }
  nn::TensorId add_3x3(nn::TensorId input, int channel_count, int stride = 1) {
    return add_conv(input, channel_count, 3, stride, 1);
  }
  nn::TensorId add_stage(nn::TensorId input, StageShape shape, int stride) {
    nn::TensorId tensor = add_3x3(input, shape.channel_count, stride);
    for (int i = 0; i < shape.residual_count; ++i) tensor = add_3x3(tensor, shape.channel_count);
    return tensor;
  }
  nn::TensorId add_merge(nn::TensorId fine, nn::TensorId coarse) {
    const int channel_count = get_channel_count(fine);
    const nn::TensorId lateral = add_conv(coarse, channel_count, 1, 1, 0);
    return add_3x3(add_node({nn::UpsampleAdd{}, {fine, lateral}}), channel_count);
  }
  void add_head(nn::TensorId input) { graph_.heads.push_back({.tensor = add_conv(input, 1, 1, 1, 0)}); }

  nn::Graph finish(const LossConfig& outputs) const { return replace_heads(graph_, outputs); }

 private:
  int get_channel_count(nn::TensorId tensor) const { return nn::infer_shapes(graph_)[tensor].channel_count; }
  nn::TensorId add_node(nn::Node node) {
    graph_.nodes.push_back(std::move(node));
    return static_cast<nn::TensorId>(graph_.nodes.size());
  }

  nn::Graph graph_;
};

std::vector<nn::TensorId> list_output_tensors(const nn::Graph& graph) {
  std::vector<nn::TensorId> tensors;
  for (nn::TensorId tensor = 1; tensor <= std::ssize(graph.nodes); ++tensor) {
    if (graph.is_output(tensor)) tensors.push_back(tensor);
  }
  return tensors;
}

}  // namespace

nn::Graph make_proposer_graph(const Architecture& architecture, const LossConfig& outputs) {
  GraphBuilder builder(search::kDenseAlignment / search::kDenseBlockSize);
  nn::TensorId tensor = builder.add_3x3(0, 16);
  std::array<nn::TensorId, 3> features{};
  for (size_t i = 0; i < features.size(); ++i)
    features[i] = tensor = builder.add_stage(tensor, architecture[i], 2);
  for (const int i : {1, 0}) features[i] = builder.add_merge(features[i], features[i + 1]);
  for (const nn::TensorId feature : features) builder.add_head(feature);
  return builder.finish(outputs);
}

nn::Graph make_verifier_graph(int width, const LossConfig& outputs) {
  constexpr int kInputSize = int{kPatchSize} / search::kDenseBlockSize;
  GraphBuilder builder(kInputSize);
  nn::TensorId tensor = builder.add_stage(0, {2 * width, 1}, 1);
  tensor = builder.add_stage(tensor, {4 * width, 1}, 2);
  tensor = builder.add_stage(tensor, {6 * width, 1}, 2);
  builder.add_head(builder.add_conv(tensor, 8 * width, kInputSize / 4, 1, 0));
  return builder.finish(outputs);
}

nn::Graph replace_heads(nn::Graph graph, const LossConfig& outputs) {
  const std::vector<nn::TensorId> tensors = list_output_tensors(graph);
  graph.heads.clear();
  for (const nn::TensorId tensor : tensors) {
    std::get<nn::Conv>(graph.nodes[tensor - 1].op).output_channel_count = count_head_channels(outputs);
    graph.heads.push_back({nn::HeadKind::box, tensor, 0, kBoxChannelCount});
    graph.heads.push_back({nn::HeadKind::class_logits, tensor, kBoxChannelCount, outputs.class_count});
    if (outputs.keypoint_count > 0) {
      graph.heads.push_back({nn::HeadKind::keypoints, tensor, kBoxChannelCount + outputs.class_count,
                             2 * outputs.keypoint_count});
    }
  }
  return graph;
}

std::vector<HeadConfig> make_head_configs(const nn::Graph& proposer) {
  std::vector<HeadConfig> heads = {{0, 8, 4.5F, 40}, {0, 16, 26, 88}, {0, 32, 60, 220}};
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(proposer);
  const std::vector<nn::TensorId> tensors = list_output_tensors(proposer);
  for (const nn::TensorId tensor : tensors) {
    const int stride = search::kDenseBlockSize * proposer.input.width / shapes[tensor].width;
    const auto head = std::ranges::find(heads, stride, &HeadConfig::stride);
    if (head != heads.end() && std::get<nn::Conv>(proposer.nodes[tensor - 1].op).kernel_size == 1)
      head->tensor = tensor;
  }
  check_argument(tensors.size() == heads.size() && !std::ranges::contains(heads, 0, &HeadConfig::tensor),
                 "the initial model must have three 1x1 heads, at strides 8, 16 and 32; use a model from "
                 "detect train, or --initial none");
  return heads;
}

std::vector<float> initialize_parameters(const NetworkLayout& layout, const LossConfig& outputs,
                                         HeadBiases head_biases, uint64_t seed) {
  std::vector<float> parameters(layout.parameter_count());
  Random random(seed, RandomStreamId::weights, {parameters.size()});
  for (const Layer& layer : layout.layers) {
    const bool is_head = layer.kind == LayerKind::head;
    const double gain = is_head ? 0.05 : layer.is_residual() ? 0.5 : std::sqrt(2.0);
    for (int i = 0; i < layer.weight_count(); ++i) {
      parameters[layer.first_weight + i] = static_cast<float>(
          random.uniform_symmetric(gain * std::sqrt(3.0 / layer.fan_in())) + (layer.is_identity(i) ? 1 : 0));
    }
    if (!is_head) continue;
    std::fill_n(&parameters[layer.first_bias() + 2], 2, head_biases.size);
    std::fill_n(&parameters[layer.first_bias() + kBoxChannelCount], outputs.class_count, head_biases.logit);
  }
  return parameters;
}

}  // namespace detect::train::dense
