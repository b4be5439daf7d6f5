#include "core/postprocess/group_windows.hpp"

#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "core/postprocess/grouping/grouping.hpp"

namespace detect::postprocess {
namespace {

// A finer scale factor gives more neighbors for the same object; the score compensates for that.
double compute_score(double neighbor_count, double scale_factor) {
  const double normalized = neighbor_count * std::log(scale_factor) / std::log(1.1);
  return std::round(1000 * normalized / (normalized + 5)) / 1000;
}

/// For each group, the angle that has the most votes; on a tie, the one nearest to 0.
std::vector<double> select_group_angles(const WindowVotes& votes, const Grouping& grouping) {
  std::map<std::pair<int, double>, double> totals;
  for (const auto& [group, vote] : std::views::zip(grouping.group_indices, votes.votes)) {
    if (group >= 0) totals[{group, vote.angle}] += vote.weight;
  }
  std::vector<double> angles(grouping.groups.size());
  std::vector<double> max_totals(grouping.groups.size());
  for (const auto& [key, total] : totals) {
    const auto [group, angle] = key;
    if (std::pair(total, -std::abs(angle)) <= std::pair(max_totals[group], -std::abs(angles[group])))
      continue;
    max_totals[group] = total;
    angles[group] = angle;
  }
  return angles;
}

}  // namespace

std::vector<Detection> group_windows(const WindowVotes& votes, const GroupingOptions& options) {
  const Grouping grouping = group_rectangles(votes.boxes, options.min_neighbors);
  std::vector<double> totals(grouping.groups.size());
  for (const auto& [group, vote] : std::views::zip(grouping.group_indices, votes.votes)) {
    if (group >= 0) totals[group] += vote.weight;
  }
  const std::vector<double> angles =
      options.has_angles ? select_group_angles(votes, grouping) : std::vector<double>();

  std::vector<Detection> detections;
  detections.reserve(totals.size());
  for (size_t group = 0; group < totals.size(); ++group) {
    const double neighbor_count = totals[group] / options.votes_per_neighbor;
    if (options.is_weighted && neighbor_count < options.min_neighbors) continue;
    detections.push_back({.box = grouping.groups[group].box,
                          .neighbors = grouping.groups[group].count,
                          .score = compute_score(neighbor_count, options.scale_factor),
                          .angle = options.has_angles ? std::optional(angles[group]) : std::nullopt});
  }
  return detections;
}

}  // namespace detect::postprocess
