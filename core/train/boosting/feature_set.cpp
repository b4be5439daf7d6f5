#include "core/train/boosting/feature_set.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/train/boosting/group_histograms.hpp"

namespace detect::train {
namespace {

/// Bins that span the feature's values in two batches of each class.
Binning choose_binning(const Samples& samples, const cascade::Feature& feature) {
  const size_t boundary = samples.negative_batch_count;
  float low = std::numeric_limits<float>::max();
  float high = -low;
  for (const size_t index : {size_t{0}, boundary / 2, boundary, (boundary + samples.batches.size()) / 2}) {
    std::array<float, IntegralBatch::kLaneCount> values{};
    compute_haar_values(samples.batches[index], feature, values.data());
    for (const float value : values) {
      low = std::min(low, value);
      high = std::max(high, value);
    }
  }
  return {low, kHaarBinCount / std::max(high - low, 1e-4F)};
}

void accumulate_group(std::span<const WeightedSample> subsample, const uint32_t* first,
                      const uint32_t* second, int32_t* histograms) {
  for (const auto [sample, weight] : subsample) {
    const auto add = [&, weight = weight](uint32_t word, int32_t* bin_weights) {
      for (int k = 0; k < 4; ++k)
        bin_weights[(word >> (24 - 8 * k) & 255) * size_t{FeatureSet::kGroupSize} + k] += weight;
    };
    add(first[sample], histograms);
    add(second[sample], histograms + 4);
  }
}

}  // namespace

FeatureSet::FeatureSet(const Samples& samples, size_t count, ThreadPool& pool)
    : samples_(samples),
      pool_(pool),
      patterns_(count),
      features_(count),
      binnings_(count),
      words_(count / 4 * samples.size()) {}

void FeatureSet::resample(Random& random) {
  std::vector<size_t> ranking(root_costs_.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, {}, [&](size_t feature_index) { return root_costs_[feature_index]; });

  std::vector<FeaturePattern> next;
  for (const size_t index : std::span(ranking).first(ranking.size() / 8)) {
    next.push_back(patterns_[index]);
    for (int i = 0; i < 3; ++i) next.push_back(mutate_pattern(patterns_[index], samples_.window, random));
  }
  while (next.size() < patterns_.size())
    next.push_back(sample_pattern(samples_.kind(), samples_.window, random));
  patterns_ = std::move(next);
  std::ranges::transform(patterns_, features_.begin(), &FeaturePattern::feature);
  evaluate_features();
}

void FeatureSet::evaluate_features() {
  const bool is_haar = samples_.kind() == cascade::FeatureKind::haar;
  if (is_haar) {
    pool_.parallel_for(features_.size() / kGroupSize, [&](size_t group) {
      for (size_t k = group * kGroupSize; k < (group + 1) * kGroupSize; ++k)
        binnings_[k] = choose_binning(samples_, features_[k]);
    });
  }
  pool_.parallel_for(samples_.batches.size(), [&](size_t index) {
    const IntegralBatch& batch = samples_.batches[index];
    std::array<uint32_t, IntegralBatch::kLaneCount> words{};
    for (size_t k = 0; k < features_.size(); ++k) {
      is_haar ? append_haar_bins(batch, features_[k], binnings_[k], words.data())
              : append_lbp_codes(batch, features_[k], words.data());
      if (k % 4 == 3)
        std::ranges::copy(words, &words_[k / 4 * samples_.size() + index * IntegralBatch::kLaneCount]);
    }
  });
}

FeatureSet::Histograms FeatureSet::compute_histograms(const WeightedSamples& subsample) const {
  const size_t group_count = features_.size() / kGroupSize;
  Histograms histograms(group_count * group_entry_count());
  pool_.parallel_for(group_count, [&](size_t group) {
    for (const int class_index : {kNegative, kPositive}) {
      accumulate_group(subsample[class_index], get_words(group * kGroupSize),
                       get_words(group * kGroupSize + 4),
                       &histograms[group * group_entry_count() + class_index * bin_count() * kGroupSize]);
    }
  });
  return histograms;
}

FeatureSet::Split FeatureSet::find_best_split(const Histograms& histograms, bool is_root) {
  const auto get_group = [&](size_t group) {
    return GroupHistograms(&histograms[group * group_entry_count()], samples_.kind());
  };
  std::vector<float> costs(features_.size());
  pool_.parallel_for(costs.size() / kGroupSize, [&](size_t group) {
    std::ranges::copy(get_group(group).compute_costs(), &costs[group * kGroupSize]);
  });
  const size_t best = std::ranges::min_element(costs) - costs.begin();
  if (is_root) root_costs_ = std::move(costs);

  Split split = {.node = {.feature = features_[best]}, .feature_index = best};
  const auto index_in_group = static_cast<int>(best % kGroupSize);
  if (samples_.kind() == cascade::FeatureKind::lbp) {
    split.left_bins = split.node.subset = get_group(best / kGroupSize).find_left_codes(index_in_group);
  } else {
    const int boundary = get_group(best / kGroupSize).find_first_right_bin(index_in_group);
    split.node.threshold = binnings_[best].get_lower_edge(boundary);
    for (int bin = 0; bin < boundary; ++bin) split.left_bins[bin / 32] |= 1U << bin % 32;
  }
  return split;
}

std::array<WeightedSamples, 2> FeatureSet::partition(const WeightedSamples& subsample,
                                                     const Split& split) const {
  const uint32_t* words = get_words(split.feature_index);
  std::array<WeightedSamples, 2> children;
  for (const int class_index : {kNegative, kPositive}) {
    for (const WeightedSample& entry : subsample[class_index]) {
      const uint32_t bin = words[entry.sample] >> (24 - 8 * (split.feature_index % 4)) & 255;
      children[(split.left_bins[bin / 32] >> bin % 32 & 1U) ^ 1U][class_index].push_back(entry);
    }
  }
  return children;
}

}  // namespace detect::train
