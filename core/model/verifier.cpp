#include "core/model/verifier.hpp"

#include <span>
#include <utility>

namespace detect::model {
namespace {

/// In the first layer, the 2x2 pixels within each position change sides too.
void flip_kernels(nn::Conv& conv, bool is_first) {
  const std::vector<int8_t> original = conv.weights;
  const int channel_count = conv.input_channel_count;
  const int row_length = conv.kernel_size * channel_count;
  for (size_t i = 0; i < original.size(); ++i) {
    const int offset = static_cast<int>(i % row_length);
    const int column = conv.kernel_size - 1 - offset / channel_count;
    const int channel = offset % channel_count ^ (is_first ? 1 : 0);
    conv.weights[i] = original[i - offset + column * channel_count + channel];
  }
}

/// A shift rounds down, so the bias makes the negated sum round up.
void negate_output(nn::Conv& conv, int channel) {
  const size_t fan_in = conv.fan_in();
  for (int8_t& weight : std::span(conv.weights).subspan(channel * fan_in, fan_in))
    weight = static_cast<int8_t>(-weight);
  conv.biases[channel] = (1 << conv.shift) - 1 - conv.biases[channel];
}

}  // namespace

void add_verifier_heads(nn::Graph& graph) {
  const auto output = static_cast<nn::TensorId>(graph.nodes.size());
  graph.heads = {{nn::HeadKind::class_logits, output, kLogit, 1}, {nn::HeadKind::box, output, kDeltaX, 4}};
}

VerifierStage mirror_stage(VerifierStage stage) {
  for (nn::Node& node : stage.graph.nodes) flip_kernels(std::get<nn::Conv>(node.op), node.inputs[0] == 0);
  negate_output(std::get<nn::Conv>(stage.graph.nodes.back().op), kDeltaX);
  return stage;
}

Model mirror_model(Model model) {
  model.cascade() = cascade::mirror_cascade(std::move(model.cascade()));
  for (VerifierStage& stage : model.verifier) stage = mirror_stage(std::move(stage));
  return model;
}

}  // namespace detect::model
