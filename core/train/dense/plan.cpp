#include "core/train/dense/plan.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/search/dense_arithmetic.h"
#include "core/train/dense/architecture.hpp"
#include "core/train/dense/quantization.hpp"

namespace detect::train::dense {
namespace {

constexpr size_t kMinLargeDatasetObjectCount = 20'000;
constexpr size_t kMinLargeDatasetImageCount = 2'000;
constexpr Architecture kNarrowArchitecture = {{{32, 2}, {48, 3}, {96, 3}}};
constexpr Architecture kWideArchitecture = {{{32, 2}, {64, 3}, {128, 3}}};

struct Budget {
  int batch_size;
  int step_count;
  int verifier_step_count;
  float muon_rate;
};

/// By `Effort`.
constexpr std::array<Budget, 3> kSmallDatasetBudgets = {
    {{8, 1'200, 0, 0.015F}, {8, 3'600, 0, 0.015F}, {16, 12'000, 0, 0.015F}}};
constexpr std::array<Budget, 3> kLargeDatasetBudgets = {
    {{16, 5'000, 0, 0.015F}, {64, 12'000, 3'000, 0.015F}, {256, 136'000, 37'000, 0.01F}}};

/// The smallest scale at which the median object has 44 pixels and 95% have 20. A small dataset is enlarged
/// at most twofold, and a large one not at all.
float choose_scale(std::span<const double> sorted_sizes, bool is_large) {
  const double scale =
      std::max(44 / sorted_sizes[sorted_sizes.size() / 2], 20 / sorted_sizes[sorted_sizes.size() / 20]);
  if (scale > 0.8 && (is_large || scale < 1.5)) return 1;
  return static_cast<float>(std::exp2(std::round(2 * std::log2(std::clamp(scale, 1.0 / 16, 2.0))) / 2));
}

/// A crop that is much larger than the levels would spend most of its work on their repeated edges.
int choose_crop_size(const DatasetSplit& split, float scale) {
  double max_size = 0;
  for (const ImageAnnotations& image : split.annotations)
    max_size = std::max(max_size, scale * std::sqrt(image.size.area()));
  return round_up<int>(static_cast<int>(std::clamp(max_size, 64.0, 256.0)), search::kDenseAlignment);
}

/// Keeps the heads of `plan`, and takes all other layers from `initial`.
void copy_hidden_layers(const nn::Graph& initial, NetworkPlan& plan) {
  const NetworkLayout layout = NetworkLayout::from_graph(initial, initial.input.size());
  const std::vector<float> parameters = dequantize_graph(initial);
  for (size_t i = 0; const Layer& layer : layout.layers) {
    const int first_weight = plan.task.layout.layers[i++].first_weight;
    if (layer.kind == LayerKind::hidden)
      std::copy_n(&parameters[layer.first_weight], layer.weight_count() + layer.bias_count(),
                  &plan.initial_parameters[first_weight]);
  }
}

}  // namespace

StepRates NetworkPlan::get_rates(int step) const {
  const double progress = (step + 0.5) / step_count;
  const auto factor = static_cast<float>(std::min({progress / 0.02, 1.0, (1 - progress) / 0.7}));
  const auto compute_correction = [&](double beta) {
    return static_cast<float>(1 / (1 - std::pow(beta, step + 1)));
  };
  // Once the activations are rescaled, the identity is no longer a residual layer's neutral value.
  const float weight_decay = step < get_first_quantized_step() ? 0.03F * muon_rate * factor : 0;
  return {muon_rate * factor, 0.002F * factor, weight_decay, compute_correction(0.9),
          compute_correction(0.99)};
}

int64_t NetworkPlan::count_multiply_adds_per_step() const {
  const int64_t training_cost = 3 * task.layout.count_multiply_adds();
  return task.batch_size *
         (task.proposer ? task.proposer->layout.count_multiply_adds() + kPatchesPerCrop * training_cost
                        : training_cost);
}

TrainingPlan make_plan(const Dataset& dataset, const Options& options, const DenseOptions& dense_options) {
  const std::vector<double> sizes = dataset.training.list_object_sizes();
  check_argument(
      !sizes.empty(),
      "the labels have no usable box to learn from; label the objects, and not as crowds or difficult");
  const bool is_large = sizes.size() >= kMinLargeDatasetObjectCount &&
                        dataset.training.files.size() >= kMinLargeDatasetImageCount;
  const Budget budget =
      (is_large ? kLargeDatasetBudgets : kSmallDatasetBudgets)[static_cast<size_t>(options.effort)];
  const auto face = std::ranges::find(dataset.class_names, "face",
                                      [](const std::string& name) { return lower_case(name); });
  const float scale = choose_scale(sizes, is_large);
  TrainingPlan plan = {{.crop_size = choose_crop_size(dataset.training, scale),
                        .scale = scale,
                        .has_all_sizes = is_large,
                        .mirror = options.mirror,
                        .max_angle = static_cast<float>(options.max_angle),
                        .is_mostly_upright = is_large,
                        .face_class_index = face == dataset.class_names.end()
                                                ? -1
                                                : static_cast<int>(face - dataset.class_names.begin()),
                        .flip_indices = dataset.keypoints.flip_indices,
                        .seed = options.seed}};

  const LossConfig loss = {static_cast<int>(dataset.class_names.size()),
                           static_cast<int>(dataset.keypoints.names.size()), 2};
  const nn::Graph* initial =
      dense_options.initial ? &std::get<model::DenseProposer>(dense_options.initial->model.proposer).graph
                            : nullptr;
  NetworkPlan proposer = {
      .graph = initial ? replace_heads(*initial, loss)
                       : make_proposer_graph(is_large ? kWideArchitecture : kNarrowArchitecture, loss),
      .step_count = dense_options.step_count.value_or(budget.step_count),
      .muon_rate = initial && !is_large ? 0.003F : budget.muon_rate};
  const int position_count = plan.sampling.crop_size / search::kDenseBlockSize;
  proposer.task = {NetworkLayout::from_graph(proposer.graph, {position_count, position_count}),
                   plan.sampling.crop_size, budget.batch_size, loss, make_head_configs(proposer.graph)};
  // At first each cell proposes a box of 2.5 strides, with a probability of 2%.
  proposer.initial_parameters = initialize_parameters(proposer.task.layout, loss, {1.32F, -4}, options.seed);
  if (initial) copy_hidden_layers(*initial, proposer);
  plan.networks.push_back(proposer);

  const int verifier_step_count = dense_options.verifier_step_count.value_or(
      static_cast<int>(int64_t{budget.verifier_step_count} * proposer.step_count / budget.step_count));
  if (!options.has_verifier || verifier_step_count == 0) return plan;
  NetworkPlan verifier = {.graph = make_verifier_graph(is_large ? 24 : 8, loss),
                          .task = proposer.task,
                          .step_count = verifier_step_count,
                          .muon_rate = budget.muon_rate};
  verifier.task.layout = NetworkLayout::from_graph(verifier.graph, verifier.graph.input.size());
  verifier.task.loss.keypoint_weight = 7;
  verifier.task.proposer = {proposer.task.layout};
  verifier.initial_parameters = initialize_parameters(
      verifier.task.layout, loss, {0, loss.class_count > 1 ? -3.0F : -1.0F}, options.seed);
  plan.networks.push_back(std::move(verifier));
  return plan;
}

}  // namespace detect::train::dense
