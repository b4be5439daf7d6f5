#include "core/train/dense/state.hpp"

#include <bit>
#include <cstring>
#include <ranges>

#include "core/train/dense/quantization.hpp"

namespace detect::train::dense {
namespace {

static_assert(std::endian::native == std::endian::little);

std::string format_header(const TrainingPlan& plan) {
  std::string header = std::format("dense 1, scale {}", plan.sampling.scale);
  for (const NetworkPlan& network : plan.networks)
    header += std::format(", {} parameters in {} steps of {}", network.task.layout.parameter_count(),
                          network.step_count, network.task.batch_size);
  return header + "\n";
}

/// Sizes the arrays of `state` for its step, and calls `visit` with each stored range. Muon's second moments
/// are always 0, and are left out.
void for_each_stored_range(const NetworkPlan& plan, NetworkState& state,
                           const std::function<void(std::span<float>)>& visit) {
  const NetworkLayout& layout = plan.task.layout;
  auto& [parameters, first_moments, second_moments] = state.optimizer;
  state.weight_steps.resize(state.step > plan.get_first_quantized_step() ? layout.layers.size() : 0);
  visit(state.weight_steps);
  parameters.resize(layout.parameter_count());
  visit(parameters);
  if (state.step == plan.step_count) return;
  first_moments.resize(parameters.size());
  visit(first_moments);
  second_moments.resize(parameters.size());
  for (const Layer& layer : layout.layers) {
    const int first = layer.kind == LayerKind::hidden ? layer.first_bias() : layer.first_weight;
    visit(std::span(second_moments).subspan(first, layer.first_bias() + layer.bias_count() - first));
  }
}

}  // namespace

std::string serialize_state(const TrainingPlan& plan, const TrainingState& state) {
  std::string bytes = format_header(plan);
  for (size_t i = 0; NetworkState network : state) {
    bytes.append(reinterpret_cast<const char*>(&network.step), sizeof(network.step));
    for_each_stored_range(plan.networks[i++], network, [&](std::span<float> values) {
      bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    });
  }
  return bytes;
}

std::optional<TrainingState> parse_state(const TrainingPlan& plan, std::string_view bytes) {
  const std::string header = format_header(plan);
  if (!bytes.starts_with(header)) return std::nullopt;
  bytes.remove_prefix(header.size());
  bool is_valid = true;
  const auto read = [&](void* target, size_t size) {
    is_valid = is_valid && size <= bytes.size();
    if (is_valid) bytes.remove_prefix(bytes.copy(static_cast<char*>(target), size));
  };
  TrainingState state;
  for (const NetworkPlan& network_plan : plan.networks) {
    if (bytes.empty()) break;
    NetworkState& network = state.emplace_back();
    read(&network.step, sizeof(network.step));
    if (network.step < 1 || network.step > network_plan.step_count) return std::nullopt;
    for_each_stored_range(network_plan, network, [&](std::span<float> values) {
      read(values.data(), values.size_bytes());
      is_valid = is_valid && std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
    });
    is_valid = is_valid && std::ranges::all_of(network.weight_steps, [](float step) { return step > 0; });
    if (network.step < network_plan.step_count) break;
  }
  return is_valid && bytes.empty() ? std::optional(state) : std::nullopt;
}

model::Model make_model(const Dataset& dataset, const TrainingPlan& plan, const TrainingState& state) {
  const auto make_graph = [&](size_t i) {
    return quantize_graph(plan.networks[i].graph, state[i].optimizer.parameters, state[i].weight_steps);
  };
  model::Model model = {.input = InputSpec::luma_chroma,
                        .class_names = dataset.class_names,
                        .proposer = model::DenseProposer{make_graph(0), plan.sampling.scale},
                        .keypoints = dataset.keypoints,
                        .defaults = {.min_score = 0.5}};
  if (plan.networks.size() > 1)
    model.verifier.push_back(
        {{kPatchSize, 16 * kPatchContext, model::PatchFormat::color_4x4}, make_graph(1)});
  return model;
}

}  // namespace detect::train::dense
