#include "core/train/verifier/training_plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/train/nn/parameter_layout.hpp"

namespace detect::train {
namespace {

/// Each network costs 4 to 10 times as much as the previous one, which reduces the candidates by a similar
/// factor.
std::vector<NetworkTrainingConfig> make_network_configs(const Dataset& dataset) {
  // Tight crops have no context to learn from.
  const auto context = [&](double requested) { return dataset.geometry.margin == 1 ? 1.125 : requested; };
  const model::VerifierStage small =
      make_network(24, context(1.5), {{2, 1, 16}, {3, 2, 32}, {3, 1, 32}, {3, 1, 32}});
  const model::VerifierStage medium =
      make_network(32, context(1.625), {{2, 1, 16}, {3, 2, 32}, {3, 1, 48}, {3, 1, 48}, {3, 1, 48}});
  const model::VerifierStage large =
      make_network(56, context(1.625),
                   {{2, 1, 32}, {3, 2, 48}, {3, 1, 64}, {3, 1, 64}, {3, 2, 80}, {2, 1, 64}, {3, 1, 64}});
  std::vector<NetworkTrainingConfig> configs = {{small, {0.28, 0.42, false}, 0.1},
                                                {medium, {0.17, 0.26}, 0.15}};
  if (dataset.is_large_dataset()) configs.push_back({large, {0.12, 0.2}});
  configs.front().network.score_carry = 0;
  configs.back().target_false_positive_rate.reset();
  return configs;
}

}  // namespace

model::VerifierStage make_network(int size, double context, std::initializer_list<HiddenLayerSpec> hidden) {
  model::VerifierStage network = {.patch = {size, static_cast<int>(std::lround(16 * context))},
                                  .score_carry = 8};
  network.graph.input = network.patch.tensor_shape();
  for (const auto [kernel_size, stride, channel_count] : hidden)
    nn::append_conv(network.graph,
                    {.kernel_size = kernel_size, .stride = stride, .output_channel_count = channel_count});
  nn::append_conv(network.graph, {.output_channel_count = model::kVerifierOutputCount});
  model::add_verifier_heads(network.graph);
  return network;
}

std::vector<NetworkTrainingConfig> plan_network_training(const Dataset& dataset, const Options& options) {
  const auto by_effort = [&](double quick, double thorough) {
    return options.effort == Effort::quick ? quick : options.effort == Effort::normal ? 1 : thorough;
  };
  // A template counts as one object, however often it was rendered.
  const auto object_count = std::clamp(static_cast<double>(dataset.object_count), 50.0, 100'000.0);
  const double patch_count =
      by_effort(0.25, 10) * std::min(1000 * object_count, 20'000 * std::sqrt(object_count));
  const double image_count = std::min(static_cast<double>(dataset.training.images.size()), 20'000.0);
  const double view_count = by_effort(0.25, 4) * std::min(4 * image_count + 32, 60 * std::sqrt(image_count));

  std::vector<NetworkTrainingConfig> configs = make_network_configs(dataset);
  for (NetworkTrainingConfig& config : configs) {
    const auto round_and_clamp = [](double value, double min, double max) {
      return static_cast<size_t>(std::clamp(std::round(value), min, max));
    };
    config.block_count = round_and_clamp(std::sqrt(patch_count) / 256, 2, 32);
    config.round_count = round_and_clamp(view_count / 200, 2, 16);
    const auto round_count = static_cast<double>(config.round_count);
    config.views_per_round = round_and_clamp(view_count / round_count, 8, view_count + 8);
    config.batches_per_round = round_and_clamp(
        patch_count / round_count / static_cast<double>(config.block_count * neural::kBlockSize), 1,
        patch_count);
    config.pool_bytes = static_cast<size_t>(std::min(by_effort(0.25, 4) * 400e6, 200 * patch_count));
  }
  return configs;
}

void add_empty_verifier(model::Model& model, const WindowGeometry& geometry, int stage_count) {
  const auto size = [&](int window) {
    return static_cast<int>(std::lround(FixedBox::kUnit * window / geometry.margin));
  };
  model.verified_scan() = {.stage_count = stage_count,
                           .min_stage_count = stage_count - stage_count / 5,
                           .first_scale = geometry.first_scale,
                           .object_size = {size(geometry.window.width), size(geometry.window.height)}};
  model.defaults.min_score = 0.5;
}

}  // namespace detect::train
