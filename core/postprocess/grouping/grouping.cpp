#include "core/postprocess/grouping/grouping.hpp"

#include <cmath>
#include <numeric>

#include "core/postprocess/grouping/clusters.hpp"

namespace detect::postprocess {
namespace {

std::vector<Group> compute_mean_boxes(std::span<const Rect> candidates, const Clusters& clusters) {
  struct Total {
    int64_t x = 0, y = 0, width = 0, height = 0;
    int count = 0;
  };
  std::vector<Total> totals(clusters.count);
  for (size_t i = 0; i < candidates.size(); ++i) {
    Total& total = totals[clusters.cluster_indices[i]];
    total.x += candidates[i].x;
    total.y += candidates[i].y;
    total.width += candidates[i].width;
    total.height += candidates[i].height;
    ++total.count;
  }
  std::vector<Group> groups;
  groups.reserve(totals.size());
  for (const Total& total : totals) {
    // OpenCV multiplies by the reciprocal, which can round the other way than a division.
    const auto mean = [reciprocal = 1.0F / static_cast<float>(total.count)](int64_t sum) {
      return static_cast<int>(std::lrint(static_cast<float>(sum) * reciprocal));
    };
    groups.push_back({{mean(total.x), mean(total.y), mean(total.width), mean(total.height)}, total.count});
  }
  return groups;
}

/// Which of the groups in `by_x`, sorted by their left edge, lie within a stronger one of them.
std::vector<bool> find_nested_groups(const std::vector<Group>& groups, const std::vector<int>& by_x) {
  std::vector<bool> is_nested(groups.size());
  for (const int outer : by_x) {
    const Rect& box = groups[outer].box;
    const int dx = (box.width + 2) / 5;
    const int dy = (box.height + 2) / 5;
    const Rect grown = {box.x - dx, box.y - dy, box.width + 2 * dx, box.height + 2 * dy};
    auto inner = std::ranges::lower_bound(by_x, grown.x, {}, [&](int i) { return groups[i].box.x; });
    for (; inner != by_x.end() && groups[*inner].box.x < grown.right(); ++inner) {
      const auto& [small, count] = groups[*inner];
      if (small.y >= grown.y && small.bottom() <= grown.bottom() && small.right() <= grown.right() &&
          *inner != outer && (count < 3 || groups[outer].count > count)) {
        is_nested[*inner] = true;
      }
    }
  }
  return is_nested;
}

}  // namespace

Grouping group_rectangles(std::span<const Rect> candidates, int min_neighbors) {
  Grouping result;
  if (min_neighbors <= 0) {
    for (const Rect& box : candidates) result.groups.push_back({box, 1});
    result.group_indices.resize(candidates.size());
    std::iota(result.group_indices.begin(), result.group_indices.end(), 0);
    return result;
  }

  Clusters clusters = find_clusters(candidates);
  const std::vector<Group> groups = compute_mean_boxes(candidates, clusters);
  std::vector<int> strong;
  for (int i = 0; i < clusters.count; ++i) {
    if (groups[i].count > min_neighbors) strong.push_back(i);
  }
  std::ranges::sort(strong, {}, [&](int i) { return groups[i].box.x; });
  const std::vector<bool> is_nested = find_nested_groups(groups, strong);

  std::vector<int> new_indices(groups.size(), -1);
  for (const int i : strong) {
    if (is_nested[i]) continue;
    new_indices[i] = static_cast<int>(result.groups.size());
    result.groups.push_back(groups[i]);
  }
  result.group_indices = std::move(clusters.cluster_indices);
  for (int& group : result.group_indices) group = new_indices[group];
  return result;
}

}  // namespace detect::postprocess
