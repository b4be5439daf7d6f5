#include "core/train/boosting/stage_trainer.hpp"

#include <algorithm>
#include <iterator>

namespace detect::train {
namespace {

/// Each stage holds out one of this many folds of the crops to set its threshold. On the training samples,
/// the miss rate would be underestimated.
constexpr size_t kFoldCount = 5;

/// The value below which `fraction` of `values` lie.
double select_quantile(std::vector<double> values, double fraction) {
  const auto nth = values.begin() + static_cast<ptrdiff_t>(fraction * static_cast<double>(values.size()));
  std::ranges::nth_element(values, nth);
  return *nth;
}

std::vector<double> compute_scores(cascade::FeatureKind kind, const PatchSet& patches,
                                   const cascade::Stage& stage, ThreadPool& pool) {
  std::vector<double> scores(patches.size());
  pool.parallel_for(divide_up<size_t>(scores.size(), IntegralBatch::kLaneCount), [&](size_t batch) {
    const size_t first = batch * IntegralBatch::kLaneCount;
    std::copy_n(IntegralBatch(kind, patches, first).compute_scores(stage).begin(),
                std::min<size_t>(IntegralBatch::kLaneCount, scores.size() - first), &scores[first]);
  });
  return scores;
}

/// The score of a new stage for each patch.
struct StageScores {
  std::vector<double> negatives;
  std::vector<double> training_positives;
  std::vector<double> holdout_positives;
};

/// An object is covered by dozens of windows and needs only a few, so a stage may reject some positives.
float choose_threshold(const StageScores& scores, StageSchedule::MissRateRange miss_rates) {
  const auto& positives = scores.holdout_positives.size() >= StageSchedule::kMinSampleCount
                              ? scores.holdout_positives
                              : scores.training_positives;
  const auto threshold_rejecting = [&](double fraction) {
    return select_quantile(scores.negatives, fraction) + Booster::kLeafStep;
  };
  const auto threshold_missing = [&](double fraction) { return select_quantile(positives, fraction); };
  const double constrained = std::clamp(threshold_rejecting(0.5), threshold_missing(miss_rates.min),
                                        threshold_missing(miss_rates.max));
  // With a small holdout fold, one outlier in it must not stop the training.
  const double robust = std::max(
      constrained, std::min(threshold_rejecting(0.25), select_quantile(scores.training_positives, 0.1)));
  // If the classes are well separated, the threshold lies between them.
  const double separating =
      std::max(threshold_rejecting(0.9), (threshold_rejecting(0.9) + threshold_missing(0.002)) / 2);
  return static_cast<float>(std::min(robust, separating) - Booster::kLeafStep / 2);
}

}  // namespace

StageTrainer::StageTrainer(const Dataset& dataset, const Options& options, MakeBackend make_backend,
                           ThreadPool& pool)
    : dataset_(dataset),
      options_(options),
      pool_(pool),
      miner_(dataset, options, std::move(make_backend)),
      schedule_(dataset, options, miner_.epoch_cost()) {}

State StageTrainer::make_initial_state() const {
  const Size window = dataset_.geometry.window;
  return {.model = model::Model::from_cascade({.kind = options_.features, .window = window}),
          .mining = {.negatives = {window}}};
}

bool StageTrainer::can_resume_from(const State& state) const {
  const cascade::Cascade& cascade = state.model.cascade();
  const PatchSet& negatives = state.mining.negatives;
  return cascade.kind == options_.features && cascade.window == dataset_.geometry.window &&
         state.verified_stage_count <= std::ssize(cascade.stages) &&
         (!state.model.verified_scan() || (options_.has_verifier && state.stop_reason)) &&
         state.mining.hardest_image_index < dataset_.training.images.size() &&
         negatives.size() <= 2 * schedule_.sample_count &&
         filter_patches(cascade.kind, negatives, cascade.stages, pool_) == negatives;
}

std::optional<StopReason> StageTrainer::add_stage(State& state, const ProgressCallback& on_progress) const {
  cascade::Cascade& cascade = state.model.cascade();
  MiningState& mining = state.mining;
  const size_t stage_index = cascade.stages.size();
  if (stage_index >= StageSchedule::kMaxStageCount) return StopReason::no_progress;
  StageSchedule schedule = schedule_.get_current(state);
  const uint64_t initial_view_count = mining.view_count;
  miner_.fill(mining, cascade, schedule, [&] { on_progress(0); });
  if (options_.has_verifier && state.verified_stage_count == 0 && stage_index > 0 &&
      mining.false_positive_rate <= StageSchedule::kVerifierInputRate) {
    state.verified_stage_count = static_cast<int>(stage_index);
    schedule = schedule_.get_current(state);
    mining.negatives.truncate(2 * schedule.sample_count);
  }
  // A stage rejects more of its training negatives than of new ones, so a few remaining ones do not measure
  // the rate.
  const bool has_enough = mining.negatives.size() >= StageSchedule::kMinSampleCount;
  const bool is_measured =
      has_enough || (mining.view_count > initial_view_count && mining.total_cost < schedule.mining_budget);
  if (is_measured && mining.false_positive_rate <= schedule.target_false_positive_rate)
    return StopReason::target_rate_reached;
  if (!has_enough) return StopReason::negatives_exhausted;

  const PositiveSamples positives = sample_positives(cascade, false, schedule.sample_count);
  const PositiveSamples holdout_positives = sample_positives(cascade, true, schedule.sample_count / 2);
  if (positives.pass_rate < 0.2 || positives.patches.size() < StageSchedule::kMinSampleCount)
    return StopReason::positives_exhausted;
  state.positive_pass_rate = positives.pass_rate;

  Samples samples = {cascade.window, make_integral_batches(cascade.kind, mining.negatives, pool_)};
  samples.negative_batch_count = samples.batches.size();
  std::ranges::move(make_integral_batches(cascade.kind, positives.patches, pool_),
                    std::back_inserter(samples.batches));

  Booster booster(samples, schedule.get_boosting_config(stage_index),
                  {options_.seed, RandomStreamId::features, {stage_index}}, pool_);
  cascade::Stage stage;
  while (stage.trees.size() < schedule.get_tree_count(stage_index)) {
    stage.trees.push_back(booster.train_tree());
    on_progress(stage.trees.size());
  }
  const StageScores scores = {booster.get_scores(kNegative), booster.get_scores(kPositive),
                              compute_scores(cascade.kind, holdout_positives.patches, stage, pool_)};
  stage.threshold = choose_threshold(scores, schedule.get_miss_rate_range(stage_index));

  PatchSet remaining = filter_patches(cascade.kind, mining.negatives, {&stage, 1}, pool_);
  const double pass_rate =
      static_cast<double>(remaining.size() + 1) / static_cast<double>(mining.negatives.size() + 1);
  if (pass_rate > 0.95) return StopReason::no_progress;
  mining.negatives = std::move(remaining);
  mining.false_positive_rate *=
      std::max(pass_rate, 0.05);  // The lowest rate that a stage reaches on new negatives.
  cascade.stages.push_back(std::move(stage));
  return std::nullopt;
}

StageTrainer::PositiveSamples StageTrainer::sample_positives(const cascade::Cascade& cascade, bool is_holdout,
                                                             size_t count) const {
  const size_t stage = cascade.stages.size();
  const size_t crop_count = dataset_.training.crops.size();
  std::vector<const ObjectCrop*> crops;
  for (size_t i = 0; i < crop_count; ++i) {
    if ((i * kFoldCount / crop_count == stage % kFoldCount) == is_holdout)
      crops.push_back(&dataset_.training.crops[i]);
  }
  Random(options_.seed, RandomStreamId::shuffle, {stage}).shuffle(crops);

  PatchSet accepted{cascade.window};
  size_t attempt_count = 0;
  while (accepted.size() < count && attempt_count < 10 * count) {
    const size_t batch_size = std::max(count - accepted.size(), count / 8);
    PatchSet generated = {cascade.window, std::vector<uint8_t>(batch_size * accepted.patch_bytes())};
    pool_.parallel_for(batch_size, [&](size_t k) {
      Random random(options_.seed, RandomStreamId::jitter, {stage, is_holdout, attempt_count + k});
      generate_positive_patch(
          *crops[(attempt_count + k) % crops.size()], dataset_.geometry, options_, random,
          {&generated.pixels[k * generated.patch_bytes()], generated.window, generated.window.width});
    });
    accepted.append(filter_patches(cascade.kind, generated, cascade.stages, pool_));
    attempt_count += batch_size;
  }
  const double fraction = static_cast<double>(accepted.size()) / static_cast<double>(attempt_count);
  accepted.truncate(count);
  return {std::move(accepted), fraction};
}

}  // namespace detect::train
