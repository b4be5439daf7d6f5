#include "core/model/synthetic.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>

#include "core/model/verifier.hpp"

namespace detect::model {
namespace {

/// Returns the new tensor.
nn::TensorId add_conv(nn::Graph& graph, nn::TensorId input, int kernel_size, int stride, int channel_count) {
  const int input_channel_count = nn::infer_shapes(graph)[input].channel_count;
  graph.nodes.push_back(
      {nn::Conv{kernel_size, stride, kernel_size / 2, input_channel_count, channel_count}, {input}});
  return static_cast<nn::TensorId>(graph.nodes.size());
}

void add_heads(nn::Graph& graph, nn::TensorId input, int class_count, int keypoint_count) {
  const nn::TensorId output = add_conv(graph, input, 1, 1, 4 + class_count + 2 * keypoint_count);
  graph.heads.push_back({nn::HeadKind::box, output, 0, 4});
  graph.heads.push_back({nn::HeadKind::class_logits, output, 4, class_count});
  if (keypoint_count > 0)
    graph.heads.push_back({nn::HeadKind::keypoints, output, 4 + class_count, 2 * keypoint_count});
}

}  // namespace

void randomize_weights(nn::Graph& graph, std::mt19937& random) {
  for (size_t index = 0; index < graph.nodes.size(); ++index) {
    nn::Conv* conv = std::get_if<nn::Conv>(&graph.nodes[index].op);
    if (!conv) continue;
    const bool is_output = graph.is_output(static_cast<nn::TensorId>(index + 1));
    conv->shift = std::ilogb(60 * std::sqrt(conv->fan_in())) - (is_output ? 2 : 0);
    conv->weights.clear();
    conv->biases.clear();
    const int mean_input = graph.nodes[index].inputs[0] == 0 ? nn::kInputZeroPoint : 20;
    for (int channel = 0; channel < conv->output_channel_count; ++channel) {
      int sum = 0;
      for (int k = 0; k < conv->fan_in(); ++k)
        sum += conv->weights.emplace_back(std::clamp(static_cast<int>(random() % 281) - 140, -127, 127));
      conv->biases.push_back(static_cast<int>(random() % 2001) - sum * mean_input);
    }
  }
}

std::vector<VerifierStage> make_synthetic_verifier(std::mt19937& random) {
  std::vector<VerifierStage> stages;
  for (const int size : {16, 32}) {
    VerifierStage& stage = stages.emplace_back(VerifierStage{
        .patch = {size, 24}, .threshold = std::numeric_limits<int16_t>::min(), .score_carry = 8});
    nn::Graph& graph = stage.graph;
    graph.input = stage.patch.tensor_shape();
    nn::append_conv(graph, {.kernel_size = 2, .stride = 2, .output_channel_count = 16});
    nn::append_conv(graph, {.kernel_size = 3, .output_channel_count = size});
    nn::append_conv(graph, {.kernel_size = size / 4 - 2, .output_channel_count = 112});
    nn::append_conv(graph, {.output_channel_count = kVerifierOutputCount});
    add_verifier_heads(graph);
    randomize_weights(graph, random);
  }
  return stages;
}

Model make_synthetic_dense_model(std::mt19937& random, int class_count, int keypoint_count) {
  DenseProposer proposer = {
      .graph = {.input = {8, 8, 24}}, .min_size = 4, .min_proposal_logit = 0, .min_verified_logit = 64};
  nn::Graph& graph = proposer.graph;
  const nn::TensorId stride8 = add_conv(graph, add_conv(graph, 0, 3, 1, 16), 3, 2, 32);
  const nn::TensorId stride16 = add_conv(graph, stride8, 3, 2, 48);
  const nn::TensorId stride32 = add_conv(graph, stride16, 3, 2, 16);
  const nn::TensorId lateral = add_conv(graph, stride16, 1, 1, 32);
  graph.nodes.push_back({nn::UpsampleAdd{}, {stride8, lateral}});
  add_heads(graph, add_conv(graph, lateral + 1, 3, 1, 32), class_count, keypoint_count);
  add_heads(graph, stride32, class_count, keypoint_count);
  randomize_weights(graph, random);
  for (const nn::Head& head : graph.heads) {
    // Boxes of about four strides overlap those of their neighbors.
    auto& conv = std::get<nn::Conv>(graph.nodes[head.tensor - 1].op);
    for (int channel = 2; channel < 4 && head.kind == nn::HeadKind::box; ++channel)
      conv.biases[channel] += 2 * nn::kLogitUnit << conv.shift;
  }

  VerifierStage stage = {.patch = {16, 32, PatchFormat::color_4x4}};
  stage.graph.input = stage.patch.tensor_shape();
  add_conv(stage.graph, add_conv(stage.graph, 0, 3, 1, 16), 3, 2, 32);
  nn::append_conv(stage.graph, {.kernel_size = 2, .output_channel_count = 48});
  add_heads(stage.graph, 3, class_count, keypoint_count);
  randomize_weights(stage.graph, random);

  Model model = {.input = InputSpec::luma_chroma,
                 .proposer = std::move(proposer),
                 .verifier = {std::move(stage)},
                 .defaults = {0.5}};
  for (int i = 0; i < class_count; ++i) model.class_names.push_back(std::format("class{}", i));
  for (int i = 0; i < keypoint_count; ++i) {
    model.keypoints.names.push_back(std::format("keypoint{}", i));
    model.keypoints.flip_indices.push_back(keypoint_count - 1 - i);
  }
  return model;
}

}  // namespace detect::model
