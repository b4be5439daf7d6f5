#include "cl/cascade/tree_order.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace detect::opencl {
namespace {

std::set<cascade::Corner> collect_corners(const cascade::Tree& tree, cascade::FeatureKind kind) {
  std::set<cascade::Corner> corners;
  for (const cascade::Node& node : tree) {
    if (kind == cascade::FeatureKind::lbp) {
      const Rect& cell = node.feature.rects[0].rect;
      for (int i = 0; i < 16; ++i)
        corners.insert({cell.x + i % 4 * cell.width, cell.y + i / 4 * cell.height});
      continue;
    }
    for (const auto& [rect, weight] : node.feature.rects) {
      const auto rect_corners = cascade::get_corners(rect, node.feature.tilted);
      if (weight != 0) corners.insert(rect_corners.begin(), rect_corners.end());
    }
  }
  return corners;
}

}  // namespace

std::vector<int> order_trees_by_shared_corners(const cascade::Stage& stage, cascade::FeatureKind kind) {
  struct Use {
    int remaining_tree_count = 0;
    bool is_read = false;
  };
  std::map<cascade::Corner, Use> uses;
  std::vector<std::vector<Use*>> tree_uses;
  for (const cascade::Tree& tree : stage.trees) {
    std::vector<Use*>& corner_uses = tree_uses.emplace_back();
    for (const cascade::Corner corner : collect_corners(tree, kind))
      ++corner_uses.emplace_back(&uses[corner])->remaining_tree_count;
  }
  // The best tree frees many registers, or comes closer to that, and takes few.
  const auto compute_score = [&](int tree) {
    int total = 0;
    for (const Use* use : tree_uses[tree]) {
      const bool is_last = use->remaining_tree_count == 1;
      total += use->is_read ? (is_last ? 4 : 1) : (is_last ? 0 : -3);
    }
    return total;
  };

  std::vector<int> order(stage.trees.size());
  std::iota(order.begin(), order.end(), 0);
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::iter_swap(next, std::ranges::max_element(next, order.end(), {}, compute_score));
    for (Use* use : tree_uses[*next]) *use = {use->remaining_tree_count - 1, true};
  }
  return order;
}

}  // namespace detect::opencl
