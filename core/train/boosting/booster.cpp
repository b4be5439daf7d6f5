#include "core/train/boosting/booster.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace detect::train {
namespace {

/// The approximate sum of the integer weights of a subsample.
constexpr double kWeightScale = 1 << 29;

/// The factor on each leaf's optimal value, which reduces overfitting.
constexpr double kShrinkage = 0.5;
/// Added to each class's weight in a leaf, so that a leaf with few samples has a low confidence.
constexpr double kLeafSmoothing = 1e-3;

size_t count_samples(const WeightedSamples& subsample) {
  return subsample[kNegative].size() + subsample[kPositive].size();
}

/// With fewer samples of a class, a split would overfit.
bool is_splittable(const WeightedSamples& subsample) {
  return std::min(subsample[kNegative].size(), subsample[kPositive].size()) >= 16;
}

void normalize_weights(std::span<double> weights, double total) {
  const double factor = total / std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight *= factor;
}

}  // namespace

Booster::Booster(const Samples& samples, const BoostingConfig& config, Random random, ThreadPool& pool)
    : samples_(samples),
      config_(config),
      random_(random),
      pool_(pool),
      features_(samples, config.feature_count, pool),
      weights_(samples.size()),
      scores_(samples.size()) {
  for (size_t batch = 0; batch < samples.batches.size(); ++batch)
    for_each_lane(samples.batches[batch].valid_lanes(),
                  [&](int lane) { weights_[batch * IntegralBatch::kLaneCount + lane] = 1; });
  const size_t negative_count = samples.negative_batch_count * IntegralBatch::kLaneCount;
  normalize_weights(std::span(weights_).first(negative_count), 0.5);
  normalize_weights(std::span(weights_).subspan(negative_count), 0.5);
}

cascade::Tree Booster::train_tree() {
  const WeightedSamples subsample = draw_subsample();
  if (tree_count_ == 0) {
    // An initial ranking, so that the first tree also has refined features.
    features_.resample(random_);
    features_.find_best_split(features_.compute_histograms(subsample), true);
  }
  if (tree_count_++ % config_.trees_per_resample == 0) features_.resample(random_);
  cascade::Tree tree;
  grow_tree(tree, subsample, features_.compute_histograms(subsample), config_.depth);
  fit_leaves_and_reweight(tree);
  return tree;
}

// Keeps every sample above `min_weight`, and resamples the others systematically in proportion to their
// weight.
WeightedSamples Booster::draw_subsample() {
  const double min_weight = 1.0 / static_cast<double>(config_.subsample_size);
  double pooled = random_.uniform(0, min_weight);
  WeightedSamples subsample;
  for (uint32_t sample = 0; sample < weights_.size(); ++sample) {
    double weight = weights_[sample];
    if (weight < min_weight) {
      if ((pooled += weight) < min_weight) continue;
      pooled -= weight = min_weight;
    }
    subsample[samples_.get_class(sample / IntegralBatch::kLaneCount)].push_back(
        {sample, static_cast<int32_t>(weight * kWeightScale)});
  }
  return subsample;
}

void Booster::grow_tree(cascade::Tree& tree, const WeightedSamples& subsample,
                        FeatureSet::Histograms histograms, int depth) {
  const size_t index = tree.size();
  const FeatureSet::Split split = features_.find_best_split(histograms, tree.empty());
  tree.push_back(split.node);
  if (depth == 1) return;
  const std::array<WeightedSamples, 2> children = features_.partition(subsample, split);
  if (std::ranges::none_of(children, is_splittable)) return;

  // Histogram subtraction: only the smaller child is accumulated.
  const bool right_is_smaller = count_samples(children[1]) < count_samples(children[0]);
  std::array<FeatureSet::Histograms, 2> child_histograms;
  child_histograms[right_is_smaller] = features_.compute_histograms(children[right_is_smaller]);
  std::ranges::transform(histograms, child_histograms[right_is_smaller], histograms.begin(), std::minus());
  child_histograms[!right_is_smaller] = std::move(histograms);

  for (const bool is_right : {false, true}) {
    if (!is_splittable(children[is_right])) continue;
    (is_right ? tree[index].right : tree[index].left).node = static_cast<int>(tree.size());
    grow_tree(tree, children[is_right], std::move(child_histograms[is_right]), depth - 1);
  }
}

// Uses all samples, and routes them exactly as a back end does.
void Booster::fit_leaves_and_reweight(cascade::Tree& tree) {
  std::vector<uint8_t> leaf_indices(
      samples_.size());  // Twice the last node's index, plus 1 for its right branch.
  pool_.parallel_for(samples_.batches.size(), [&](size_t batch) {
    samples_.batches[batch].route(tree, [&](int node, bool is_right, LaneMask lanes) {
      for_each_lane(lanes, [&](int lane) {
        leaf_indices[batch * IntegralBatch::kLaneCount + lane] = 2 * node + is_right;
      });
    });
  });
  const auto get_class = [&](size_t sample) {
    return samples_.get_class(sample / IntegralBatch::kLaneCount);
  };
  std::vector<ByClass<double>> leaf_weights(2 * tree.size());
  for (size_t i = 0; i < leaf_indices.size(); ++i) leaf_weights[leaf_indices[i]][get_class(i)] += weights_[i];

  std::vector<double> leaves(leaf_weights.size());
  std::vector<ByClass<double>> factors(leaf_weights.size());
  for (size_t leaf = 0; leaf < leaf_weights.size(); ++leaf) {
    cascade::Branch& branch = leaf % 2 == 1 ? tree[leaf / 2].right : tree[leaf / 2].left;
    if (!branch.is_leaf()) continue;
    const double odds =
        (leaf_weights[leaf][kPositive] + kLeafSmoothing) / (leaf_weights[leaf][kNegative] + kLeafSmoothing);
    // Both roundings remove the last bits of log and exp, which differ between processors.
    leaves[leaf] = std::round(kShrinkage * std::log(odds) / 2 / kLeafStep) * kLeafStep + 0.0;
    const auto factor = static_cast<float>(std::exp(leaves[leaf]));
    factors[leaf] = {factor, 1.0 / factor};
    branch.leaf = static_cast<float>(leaves[leaf]);
  }
  for (size_t i = 0; i < leaf_indices.size(); ++i) {
    weights_[i] *= factors[leaf_indices[i]][get_class(i)];
    scores_[i] += leaves[leaf_indices[i]];
  }
  normalize_weights(weights_, 1);
}

std::vector<double> Booster::get_scores(int class_index) const {
  std::vector<double> scores;
  for (size_t batch = 0; batch < samples_.batches.size(); ++batch) {
    if (samples_.get_class(batch) != class_index) continue;
    for_each_lane(samples_.batches[batch].valid_lanes(),
                  [&](int lane) { scores.push_back(scores_[batch * IntegralBatch::kLaneCount + lane]); });
  }
  return scores;
}

}  // namespace detect::train
