#include "core/model/xml_format.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <limits>
#include <span>

#include "core/base/text.hpp"
#include "core/cascade/element.hpp"
#include "core/cascade/parse.hpp"
#include "core/cascade/write.hpp"
#include "core/model/verifier.hpp"

namespace detect::model {
namespace {

using cascade::Element;

constexpr int kVerifierVersion = 1;

// With these limits no sum overflows, and a file cannot request much more work than it could have use for.
constexpr int kMaxPatchSize = 64;
constexpr int kMaxLayerCount = 12;
constexpr int kMaxChannelCount = 256;
constexpr int kMaxTensorElementCount = 1 << 16;
constexpr int kMaxBias = 1 << 29;
constexpr int64_t kMaxMultiplyAdds = 40'000'000;
constexpr int64_t kMaxFirstMultiplyAdds = 1'000'000;  ///< Every window may reach the first stage.

/// OpenCV reads no string of more than 4,096 characters.
constexpr size_t kWeightsPerLine = 128;

std::vector<int8_t> read_weights(const Element& element, size_t count) {
  const std::string digits = element.read_keyword();
  if (digits.size() != 2 * count)
    element.reject("expected {} hexadecimal digits, found {}", 2 * count, digits.size());
  std::vector<int8_t> weights(count);
  const char* pair = digits.data();
  for (int8_t& weight : weights) {
    uint8_t byte = 0;
    // The mirrored network could not negate -128.
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2 || byte == 0x80)
      element.reject("invalid weight '{}': expected two hexadecimal digits, other than 80",
                     std::string_view(pair, 2));
    weight = static_cast<int8_t>(byte);
    pair += 2;
  }
  return weights;
}

void read_layer(const Element& element, bool is_last, nn::Graph& graph) {
  const int input_size = nn::infer_shapes(graph).back().width;
  nn::Conv& conv = nn::append_conv(
      graph,
      {.kernel_size = element["kernel"].read_integer("the kernel size", 1, std::min(input_size, 8)),
       .stride = element["stride"].read_integer("the stride", 1, 4),
       .output_channel_count = element["outputs"].read_integer("the number of outputs", 1, kMaxChannelCount),
       .shift = element["shift"].read_integer("the shift", 0, 24)});
  const nn::TensorShape output = nn::infer_shapes(graph).back();
  if ((input_size - conv.kernel_size) % conv.stride != 0) {
    element.reject("(input_size - kernel) must be divisible by stride: input_size={}, kernel={}, stride={}",
                   input_size, conv.kernel_size, conv.stride);
  }
  if (is_last && output != nn::TensorShape{1, 1, kVerifierOutputCount}) {
    element.reject("the last layer's output must be 1x1x{}, not {}x{}x{}", int{kVerifierOutputCount},
                   output.width, output.height, output.channel_count);
  }
  if (!is_last && output.channel_count % nn::kChannelBlock != 0)
    element.reject("the number of outputs must be a multiple of {}, not {}", nn::kChannelBlock,
                   output.channel_count);
  if (output.element_count() > kMaxTensorElementCount)
    element.reject("its output has {} values, and the limit is {}", output.element_count(),
                   kMaxTensorElementCount);

  const Element biases = element["biases"];
  for (const double bias : biases.read_numbers(output.channel_count))
    conv.biases.push_back(static_cast<int32_t>(biases.check_integer(bias, "a bias", -kMaxBias, kMaxBias)));
  conv.weights = read_weights(element["weights"], size_t{1} * output.channel_count * conv.fan_in());
}

VerifierStage read_stage(const Element& element, int64_t max_multiply_adds) {
  VerifierStage stage = {.patch = {element["side"].read_integer("the patch size", 4, kMaxPatchSize),
                                   element["context"].read_integer("the context", 8, 64)},
                         .threshold = element["threshold"].read_integer("the threshold", -32768, 32767),
                         .score_carry = element["carry"].read_integer("the carry", 0, 16)};
  if (stage.patch.size % 4 != 0) element["side"].reject("the patch size must be a multiple of 4");
  const std::vector<Element> layers = element["layers"].read_items();
  if (layers.size() < 2 || layers.size() > kMaxLayerCount)
    element["layers"].reject("expected from 2 to {} layers, found {}", kMaxLayerCount, layers.size());
  stage.graph.input = stage.patch.tensor_shape();
  for (const Element& layer : layers) read_layer(layer, &layer == &layers.back(), stage.graph);
  add_verifier_heads(stage.graph);
  if (const int64_t count = nn::count_multiply_adds(stage.graph); count > max_multiply_adds)
    element.reject("it takes {} multiplications for a box, and the limit is {}", count, max_multiply_adds);
  return stage;
}

double read_real(const Element& element, double min, double max) {
  const double number = element.read_numbers(1)[0];
  if (number < min || number > max)
    element.reject("it is {:g}, but must be from {:g} to {:g}", number, min, max);
  return number;
}

void read_verifier(const Element& root, Model& model) {
  const int version = root["version"].read_integer("the version", 1, std::numeric_limits<int>::max());
  if (version > kVerifierVersion) {
    root["version"].reject(
        "this verifier has version {}, and only {} is supported; use a newer release of detect", version,
        kVerifierVersion);
  }
  const cascade::Cascade& cascade = model.cascade();
  const Element object = root["object"];
  const std::vector<double> lengths = object.read_numbers(2);
  const auto read_length = [&](double length, int window_length) {
    return static_cast<int>(object.check_integer(length, "a side", 4L * window_length, 32L * window_length));
  };
  const int stage_count =
      root["afterStages"].read_integer("the number of stages", 1, static_cast<int>(cascade.stages.size()));
  model.verified_scan() = {
      .stage_count = stage_count,
      .min_stage_count = root["leastStages"].read_integer("the number of stages", 1, stage_count),
      .first_scale = read_real(root["firstScale"], 1, 8),
      .scale_factor = read_real(root["scaleFactor"], 1.05, 2),
      .object_size = {read_length(lengths[0], cascade.window.width),
                      read_length(lengths[1], cascade.window.height)}};
  model.defaults.min_score = read_real(root["minScore"], 0.001, 0.999);
  const std::vector<Element> networks = root["networks"].read_items();
  if (networks.size() > kMaxVerifierStageCount)
    root["networks"].reject("found {} networks, and the limit is {}", networks.size(),
                            kMaxVerifierStageCount);
  for (const Element& network : networks)
    model.verifier.push_back(
        read_stage(network, model.verifier.empty() ? kMaxFirstMultiplyAdds : kMaxMultiplyAdds));
}

std::string serialize_weights(std::span<const int8_t> weights) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (size_t first = 0; first < weights.size(); first += kWeightsPerLine) {
    text += "\n\"";
    for (const int8_t weight : weights.subspan(first, std::min(kWeightsPerLine, weights.size() - first)))
      text += {kDigits[weight >> 4 & 15], kDigits[weight & 15]};
    text += '"';
  }
  return text;
}

std::string serialize_stage(const VerifierStage& stage) {
  std::string layers;
  for (const nn::Node& node : stage.graph.nodes) {
    const auto& conv = std::get<nn::Conv>(node.op);
    layers += std::format(
        "<_><kernel>{}</kernel><stride>{}</stride><outputs>{}</outputs><shift>{}</shift>\n"
        "<biases>{}</biases>\n<weights>{}</weights></_>\n",
        conv.kernel_size, conv.stride, conv.output_channel_count, conv.shift, joined(conv.biases, " "),
        serialize_weights(conv.weights));
  }
  return std::format(
      "<_><side>{}</side><context>{}</context><threshold>{}</threshold><carry>{}</carry>\n"
      "<layers>\n{}</layers></_>\n",
      stage.patch.size, stage.patch.context, stage.threshold, stage.score_carry, layers);
}

std::string serialize_verifier(const Model& model) {
  const VerifiedScanSpec& scan = model.verified_scan().value();
  std::string networks;
  for (const VerifierStage& stage : model.verifier) networks += serialize_stage(stage);
  return std::format(
      "<verifier><version>{}</version><afterStages>{}</afterStages><leastStages>{}</leastStages>\n"
      "<firstScale>{:.15g}</firstScale><scaleFactor>{:.15g}</scaleFactor><minScore>{:.15g}</minScore>"
      "<object>{} {}</object>\n<networks>\n{}</networks></verifier>\n",
      kVerifierVersion, scan.stage_count, scan.min_stage_count, scan.first_scale, scan.scale_factor,
      model.defaults.min_score.value(), scan.object_size.width, scan.object_size.height, networks);
}

}  // namespace

Model parse_xml(std::string_view xml) {
  const cascade::StorageDocument document(xml);
  const Element root = document.root();
  Model model = Model::from_cascade(cascade::read_cascade(root));
  if (root.has("stageType") && root.has("verifier")) read_verifier(root["verifier"], model);
  return model;
}

std::string serialize_xml(const Model& model) {
  return cascade::serialize_cascade(model.cascade(), model.verified_scan() ? serialize_verifier(model) : "");
}

}  // namespace detect::model
