#include "core/postprocess/weighted_nms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "core/nn/graph.hpp"

namespace detect::postprocess {
namespace {

constexpr double kMinClusterIou = 0.4;

/// Whether one box is a part of the other's object, or that object with much around it.
bool is_nested_duplicate(const BoxF& a, const BoxF& b) {
  return compute_containment(a, b) >= 0.6 && compute_area_ratio(a, b) <= 9;
}

/// The weighted mean of candidates.
class BoxAccumulator {
 public:
  void add(const WeightedCandidate& candidate, double weight) {
    const FixedBox& box = candidate.box;
    const std::array<double, 5> values = {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height,
                                          1.0 * candidate.logit / nn::kLogitUnit};
    for (size_t i = 0; i < values.size(); ++i) sums_[i] += weight * values[i];
    total_weight_ += weight;
  }

  FixedBox compute_box() const {
    const auto mean = [&](int i) { return static_cast<int>(std::lround(sums_[i] / total_weight_)); };
    return {mean(0), mean(1), mean(2), mean(3)};
  }

  /// From 0 to 1. It grows with the mean logit and with the total weight.
  double compute_score() const {
    const double evidence = sums_[4] / total_weight_ + std::log(total_weight_);
    return std::round(1000 / (1 + std::exp(-evidence / 4))) / 1000;
  }

 private:
  std::array<double, 5> sums_{};
  double total_weight_ = 0;
};

/// The strongest candidate of an object, and those that overlap it.
class Cluster {
 public:
  explicit Cluster(const WeightedCandidate& strongest)
      : box_(to_box(strongest.box)), max_logit_(strongest.logit) {
    add(strongest);
  }

  const BoxF& box() const { return box_; }

  void add(const WeightedCandidate& candidate) {
    const double logit_gap = 1.0 * (max_logit_ - candidate.logit) / nn::kLogitUnit;
    const double weight = candidate.weight * candidate.neighbor_count / (1 + logit_gap * logit_gap / 8);
    all_.add(candidate, weight);
    by_angle_[candidate.angle].add(candidate, weight);
    neighbor_count_ += candidate.neighbor_count;
  }

  Detection to_detection() const {
    return {.box = all_.compute_box().to_rect(),
            .neighbors = neighbor_count_,
            .score = all_.compute_score(),
            .angle = select_angle()};
  }

 private:
  /// Networks tolerate much tilt, so noise decides which pass scores best. This is the smallest angle among
  /// those that score nearly as well as the best.
  double select_angle() const {
    constexpr double kScoreTolerance = 0.03;
    double best_score = 0;
    for (const auto& [angle, accumulator] : by_angle_)
      best_score = std::max(best_score, accumulator.compute_score());
    const auto compute_rank = [&](const auto& entry) {
      const double score = entry.second.compute_score();
      return std::tuple(score >= best_score - kScoreTolerance, -std::abs(entry.first), score);
    };
    return std::ranges::max_element(by_angle_, {}, compute_rank)->first;
  }

  BoxF box_;
  int max_logit_;
  BoxAccumulator all_;
  std::map<double, BoxAccumulator> by_angle_;
  int neighbor_count_ = 0;
};

}  // namespace

std::vector<Detection> apply_weighted_nms(std::vector<WeightedCandidate> candidates, bool is_raw) {
  // The order is total, so that sums round alike whichever device found the candidates.
  std::ranges::sort(candidates, std::greater(),
                    [](const WeightedCandidate& one) { return std::tie(one.logit, one); });
  std::vector<Cluster> clusters;
  std::multimap<int, size_t> clusters_by_x;
  for (const WeightedCandidate& candidate : candidates) {
    const BoxF box = to_box(candidate.box);
    size_t cluster_index = clusters.size();
    bool is_duplicate = false;
    const auto last = clusters_by_x.upper_bound(candidate.box.x + 2 * candidate.box.width);
    for (auto entry = clusters_by_x.lower_bound(candidate.box.x - 2 * candidate.box.width); entry != last;
         ++entry) {
      const BoxF& other = clusters[entry->second].box();
      if (compute_intersection_area(box, other) == 0) continue;
      if (compute_iou(box, other) >= kMinClusterIou) cluster_index = std::min(cluster_index, entry->second);
      is_duplicate = is_duplicate || is_nested_duplicate(box, other);
    }
    if (cluster_index < clusters.size()) {
      clusters[cluster_index].add(candidate);
    } else if (!is_duplicate) {
      if (!is_raw) clusters_by_x.emplace(candidate.box.x, clusters.size());
      clusters.emplace_back(candidate);
    }
  }

  std::vector<Detection> detections(clusters.size());
  std::ranges::transform(clusters, detections.begin(), &Cluster::to_detection);
  return detections;
}

}  // namespace detect::postprocess
