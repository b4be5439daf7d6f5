#include "core/train/verifier/verifier_trainer.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <future>
#include <limits>

#include "core/base/stopwatch.hpp"
#include "core/train/boosting/samples.hpp"
#include "core/train/verifier/sample_generator.hpp"

namespace detect::train {
namespace {

/// The patches of a batch cycle through these slots. A third are positives, and some of each class are hard
/// examples.
struct SamplingSlot {
  bool is_positive;
  int rival_count;
};
constexpr std::array<SamplingSlot, 12> kSamplingSlots = {{{true, 0},
                                                          {true, 0},
                                                          {true, 0},
                                                          {true, 3},
                                                          {false, 0},
                                                          {false, 0},
                                                          {false, 0},
                                                          {false, 0},
                                                          {false, 5},
                                                          {false, 5},
                                                          {false, 30},
                                                          {false, 30}}};

SamplingSlot get_slot(size_t patch) {
  return kSamplingSlots[patch % kSamplingSlots.size()];
}

/// The threshold of the last network: candidates below this logit are discarded.
constexpr int kLastThreshold = -5 * nn::kLogitUnit / 2;

/// For each patch of a batch, an index into the pool of its class.
using SampleIndices = std::vector<size_t>;

}  // namespace

/// The state that the rounds of one network share.
struct VerifierTrainer::NetworkTrainingState {
  size_t network_index;
  const NetworkTrainingConfig& config;
  SampleGenerator generator;
  std::unique_ptr<neural::Backprop> backprop;
  std::optional<neural::NetworkTrainer> trainer;
  ByClass<HardExamplePool> pools;
  size_t sampled_batch_count = 0;
  NetworkProgress progress;
};

VerifierTrainer::VerifierTrainer(const Dataset& dataset, const Options& options, MakeBackend make_backend,
                                 neural::MakeBackprop make_backprop, ThreadPool& pool)
    : dataset_(dataset),
      options_(options),
      make_backend_(std::move(make_backend)),
      make_backprop_(std::move(make_backprop)),
      pool_(pool),
      configs_(plan_network_training(dataset, options)) {}

bool VerifierTrainer::add_network(State& state, const ProgressCallback& on_progress) const {
  model::Model model = state.model;
  const int stage_count = state.verified_stage_count > 0 ? state.verified_stage_count
                                                         : static_cast<int>(model.cascade().stages.size());
  if (!model.verified_scan()) add_empty_verifier(model, dataset_.geometry, stage_count);
  std::vector<model::VerifierStage>& networks = model.verifier;
  const size_t network_index = networks.size();
  if (network_index >= configs_.size()) return false;

  uint64_t view_count = state.verifier_view_count;
  std::optional<model::VerifierStage> network = train_network(model, view_count, on_progress);
  if (!network) return false;
  networks.push_back(std::move(*network));
  const NetworkTrainingConfig& config = configs_[network_index];
  networks.back().threshold = kLastThreshold;
  if (config.target_false_positive_rate) {
    networks.back().threshold = calibrate_threshold(model, *config.target_false_positive_rate, view_count);
    on_progress({config.step_count(),
                 view_count - state.verifier_view_count + count_calibration_views(network_index)});
  }
  state.model = std::move(model);
  state.verifier_view_count = view_count;
  return true;
}

VerifierTrainer::NetworkTrainingState VerifierTrainer::make_training_state(size_t network_index,
                                                                           size_t crop_count) const {
  const NetworkTrainingConfig& config = configs_[network_index];
  NetworkTrainingState state = {
      network_index,
      config,
      {config, dataset_.geometry, options_},
      make_backprop_(neural::make_parameter_layout(config.network), config.block_count)};
  Random random(options_.seed, RandomStreamId::weights, {network_index});
  state.trainer.emplace(
      config.network, config.step_count(), *state.backprop, [&] { return random.uniform_symmetric(1); },
      pool_);

  const std::vector<ObjectCrop>& crops = dataset_.training.crops;
  std::vector<ObjectCrop> positives(std::min(crop_count, crops.size()));
  pool_.parallel_for(positives.size(), [&](size_t i) {
    positives[i] = crop_for_network(config.network, crops[i].pixels.view(), crops[i].box, 1);
  });
  for (ObjectCrop& crop : positives) state.pools[kPositive].add(std::move(crop));
  return state;
}

std::vector<NetworkWork> VerifierTrainer::measure_work(const State& state) const {
  std::vector<NetworkWork> work;
  for (size_t index = 0; index < configs_.size(); ++index) {
    const NetworkTrainingConfig& config = configs_[index];
    work.push_back({config.step_count(),
                    config.round_count * config.views_per_round + count_calibration_views(index),
                    index < state.model.verifier.size() ? 0 : measure_step_seconds(index)});
  }
  return work;
}

// Trains a temporary network for about 1% of the real one's steps, with the positives as both classes.
double VerifierTrainer::measure_step_seconds(size_t network_index) const {
  constexpr size_t kCropCount = 64;
  NetworkTrainingState state = make_training_state(network_index, kCropCount);
  for (size_t i = 0; i < state.pools[kPositive].size(); ++i) {
    const ObjectCrop& crop = state.pools[kPositive][i];
    state.pools[kNegative].add({Image::copy_of(crop.pixels.view()), crop.box});
  }
  const size_t timed_count = std::clamp<size_t>(state.config.step_count() / 100, 1, 16);
  Stopwatch stopwatch;
  train_steps(state, 1 + timed_count, [&](const NetworkProgress& progress) {
    if (progress.step_count == 1) stopwatch.lap();  // The first step is a warm-up.
  });
  return stopwatch.seconds() / static_cast<double>(timed_count);
}

size_t VerifierTrainer::count_calibration_views(size_t network_index) const {
  const NetworkTrainingConfig& config = configs_[network_index];
  return config.target_false_positive_rate ? std::min<size_t>(config.views_per_round, 256) : 0;
}

std::optional<model::VerifierStage> VerifierTrainer::train_network(
    const model::Model& partial_model, uint64_t& view_count, const ProgressCallback& on_progress) const {
  NetworkTrainingState state =
      make_training_state(partial_model.verifier.size(), dataset_.training.crops.size());
  const HardNegativeMiner miner(dataset_, options_, partial_model, make_backend_);
  for (size_t round = 0; round < state.config.round_count; ++round) {
    refill_negatives(state, miner, view_count);
    if (state.pools[kNegative].size() == 0) return std::nullopt;
    state.progress.view_count += state.config.views_per_round;
    on_progress(state.progress);
    train_steps(state, state.config.batches_per_round, on_progress);
  }
  return state.trainer.value().get_quantized_network();
}

// Each round replaces up to half of the pool. With fewer views, each view may contribute more.
void VerifierTrainer::refill_negatives(NetworkTrainingState& state, const HardNegativeMiner& miner,
                                       uint64_t& view_count) const {
  const NetworkTrainingConfig& config = state.config;
  const size_t bytes_per_view = config.pool_bytes / 2 / config.views_per_round;
  std::vector<std::vector<ObjectCrop>> crops_by_view(config.views_per_round);
  state.pools[kNegative].prune(config.pool_bytes / 2);
  miner.search(view_count, crops_by_view.size(),
               [&](size_t k, const AnnotatedImage& view, std::span<const search::Candidate> candidates) {
                 size_t bytes = 0;
                 for (auto candidate = candidates.begin();
                      candidate != candidates.end() && bytes < bytes_per_view; ++candidate) {
                   crops_by_view[k].push_back(
                       crop_for_network(config.network, view.gray.view(), to_box(candidate->box), 0.35));
                   bytes += HardExamplePool::get_byte_count(crops_by_view[k].back());
                 }
               });
  view_count += crops_by_view.size();
  for (std::vector<ObjectCrop>& view_crops : crops_by_view) {
    for (ObjectCrop& crop : view_crops) state.pools[kNegative].add(std::move(crop));
  }
}

void VerifierTrainer::train_steps(NetworkTrainingState& state, size_t step_count,
                                  const ProgressCallback& on_progress) const {
  const NetworkTrainingConfig& config = state.config;
  const size_t batch_size = config.block_count * neural::kBlockSize;
  const size_t input_bytes = size_t{1} * config.network.patch.size * config.network.patch.size;
  struct PendingBatch {
    SampleIndices indices;
    std::future<neural::Batch> batch;
  };
  // The CPU generates the next batch while a device trains on the current one.
  const auto prepare = [&] {
    const size_t batch_index = state.sampled_batch_count++;
    Random random(options_.seed, RandomStreamId::batch, {state.network_index, batch_index});
    SampleIndices indices(batch_size);
    for (size_t i = 0; i < batch_size; ++i)
      indices[i] = state.pools[get_slot(i).is_positive].sample(get_slot(i).rival_count, random);
    const auto generate_batch = [&, indices, batch_index] {
      neural::Batch batch = {std::vector<uint8_t>(batch_size * input_bytes),
                             std::vector<neural::TrainingTarget>(batch_size)};
      pool_.parallel_for(batch_size, [&](size_t i) {
        Random sample_random(options_.seed, RandomStreamId::sample_augmentation,
                             {state.network_index, batch_index, i});
        const bool is_positive = get_slot(i).is_positive;
        batch.targets[i] = state.generator.generate(state.pools[is_positive][indices[i]], is_positive,
                                                    sample_random, &batch.inputs[i * input_bytes]);
      });
      return batch;
    };
    return PendingBatch{
        indices, std::async(state.backprop->is_on_device() ? std::launch::async : std::launch::deferred,
                            generate_batch)};
  };

  PendingBatch next = prepare();
  for (size_t remaining_count = step_count; remaining_count-- > 0;) {
    const neural::Batch batch = next.batch.get();
    const SampleIndices indices = std::move(next.indices);
    if (remaining_count > 0) next = prepare();
    const neural::Loss loss = state.trainer.value().train_step(batch);
    for (size_t i = 0; i < batch_size; ++i) {
      state.pools[get_slot(i).is_positive].update_hardness(indices[i], loss.errors[i]);
    }
    ++state.progress.step_count;
    on_progress(state.progress);
  }
}

// Uses the quantized network's logits on views that it was not trained on.
int VerifierTrainer::calibrate_threshold(model::Model model, double target_false_positive_rate,
                                         uint64_t view_count) const {
  model::VerifierStage& last = model.verifier.back();
  last.threshold = std::numeric_limits<int16_t>::min();
  last.score_carry = 0;
  std::vector<std::vector<int>> logits_by_view(count_calibration_views(model.verifier.size() - 1));
  HardNegativeMiner(dataset_, options_, std::move(model), make_backend_)
      .search(view_count, logits_by_view.size(),
              [&](size_t k, const AnnotatedImage&, std::span<const search::Candidate> candidates) {
                for (const search::Candidate& candidate : candidates)
                  logits_by_view[k].push_back(candidate.logit);
              });
  std::vector<int> logits;
  for (const std::vector<int>& view_logits : logits_by_view)
    logits.insert(logits.end(), view_logits.begin(), view_logits.end());
  if (logits.empty()) return kLastThreshold;
  const auto nth = logits.begin() +
                   static_cast<ptrdiff_t>(target_false_positive_rate * static_cast<double>(logits.size()));
  std::ranges::nth_element(logits, nth, std::greater());
  return std::min(*nth, 0);
}

}  // namespace detect::train
