#include "core/evaluation/matching.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <ranges>

namespace detect::evaluation {

bool Matching::has_mistakes() const {
  return std::ranges::contains(results, MatchResult::false_positive) ||
         std::ranges::contains(is_object_matched, false);
}

Matching Matcher::match(std::span<const ScoredBox> detections, double iou_threshold) const {
  return std::move(match_each(detections, std::array{iou_threshold})[0]);
}

std::vector<Matching> Matcher::match_each(std::span<const ScoredBox> detections,
                                          std::span<const double> iou_thresholds) const {
  constexpr double kMaxThreshold = 1 - 1e-10;  // The IoU of two equal boxes may be rounded below 1.
  std::vector<size_t> order(detections.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](size_t i) { return detections[i].bounds.empty(); });
  std::ranges::stable_sort(order, {}, [&](size_t i) { return -detections[i].score; });

  // A detection's best match among all objects stays its best until another detection takes that object.
  const double min_threshold = std::min(std::ranges::min(iou_thresholds), kMaxThreshold);
  BoxTree unmatched = objects_;
  std::vector<std::optional<BoxTree::Match>> best_matches;
  best_matches.reserve(order.size());
  for (const size_t i : order)
    best_matches.push_back(unmatched.find_best_match(detections[i].bounds, min_threshold));

  std::vector<Matching> matchings;
  for (const double requested_threshold : iou_thresholds) {
    const double threshold = std::min(requested_threshold, kMaxThreshold);
    unmatched = objects_;
    Matching& matching = matchings.emplace_back(std::vector(detections.size(), MatchResult::false_positive),
                                                std::vector(object_count_, false));
    for (const auto [i, best_match] : std::views::zip(order, best_matches)) {
      const BoxF& box = detections[i].bounds;
      std::optional<BoxTree::Match> object = best_match;
      if (object && object->iou < threshold) object.reset();
      if (object && matching.is_object_matched[object->box_index])
        object = unmatched.find_best_match(box, threshold);
      if (object) {
        unmatched.remove_box(*object);
        matching.results[i] = MatchResult::true_positive;
        matching.is_object_matched[object->box_index] = true;
      } else if (ignored_.covers(box, threshold)) {
        matching.results[i] = MatchResult::ignored;
      }
    }
  }
  return matchings;
}

}  // namespace detect::evaluation
