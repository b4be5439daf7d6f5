#include "test/support/verifiers.hpp"

#include <algorithm>

#include "core/backends/reference/forward.hpp"
#include "core/model/synthetic.hpp"
#include "test/support/cascades.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {

search::VerifierOutputs run_stage(const model::VerifierStage& stage, std::span<const uint8_t> input) {
  search::VerifierOutputs outputs{};
  std::ranges::copy(reference::run_graph(stage.graph, stage.graph.input.size(), input).back().values,
                    outputs.begin());
  return outputs;
}

model::VerifierStage make_random_stage(std::mt19937& random) {
  model::VerifierStage stage = {.patch = {4 * random_int(random, 1, 4), random_int(random, 8, 40)},
                                .score_carry = random_int(random, 0, 16)};
  nn::Graph& graph = stage.graph;
  graph.input = stage.patch.tensor_shape();
  for (int size = graph.input.width; size > 1; size = nn::infer_shapes(graph).back().width) {
    const int kernel_size = random_int(random, graph.nodes.size() < 2 ? 2 : size, size);
    nn::append_conv(graph, {.kernel_size = kernel_size,
                            .stride = (size - kernel_size) % 2 == 0 ? 2 : 1,
                            .output_channel_count = nn::kChannelBlock * random_int(random, 1, 2)});
  }
  nn::append_conv(graph, {.output_channel_count = model::kVerifierOutputCount});
  model::add_verifier_heads(graph);
  model::randomize_weights(graph, random);

  std::vector<uint8_t> input(graph.input.element_count());
  for (uint8_t& value : input) value = random_int(random, 48, 80);
  stage.threshold = run_stage(stage, input)[model::kLogit] - 20;
  return stage;
}

model::Model make_random_verified_model(std::mt19937& random, int stage_count) {
  const Size window = {random_int(random, 8, 20), random_int(random, 8, 20)};
  model::Model model = model::Model::from_cascade(random_cascade(
      random,
      {random_int(random, 0, 1) == 0 ? cascade::FeatureKind::haar : cascade::FeatureKind::lbp, window}));
  std::vector<cascade::Stage>& stages = model.cascade().stages;
  stages.resize(std::min<size_t>(stages.size(), 3));
  model.verified_scan() = {static_cast<int>(stages.size()),
                           1,
                           1 + random_int(random, 0, 4) / 8.0,
                           1.5,
                           {14 * window.width, 13 * window.height}};
  model.defaults.min_score = 0.5;
  while (std::ssize(model.verifier) < stage_count) model.verifier.push_back(make_random_stage(random));
  return model;
}

}  // namespace detect::test
