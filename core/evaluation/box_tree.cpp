#include "core/evaluation/box_tree.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>
#include <utility>

namespace detect::evaluation {
namespace {

/// A bound is rounded differently from the exact value, so a subtree is pruned only with this margin.
constexpr double kBoundTolerance = 1e-9;

std::array<double, 4> get_edges(const BoxF& box) {
  return {box.x, box.y, box.right(), box.bottom()};
}

BoxF from_edges(double left, double top, double right, double bottom) {
  return {left, top, right - left, bottom - top};
}

}  // namespace

// The IoU never falls when an edge moves toward the same edge of the query, so the nearest edges bound it.
double BoxTree::Node::compute_max_iou(const BoxF& query) const {
  if (empty()) return -1;
  const Edges edges = get_edges(query);
  const auto nearest = [&](int axis) { return std::clamp(edges[axis], min[axis], max[axis]); };
  return compute_iou(query, from_edges(nearest(0), nearest(1), nearest(2), nearest(3))) + kBoundTolerance;
}

BoxTree::BoxTree(std::span<const BoxF> boxes) : indices_(boxes.size()) {
  std::iota(indices_.begin(), indices_.end(), 0);
  std::ranges::sort(indices_, {}, [&](size_t i) {
    return std::tuple(boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height, i);
  });
  std::vector<Leaf> distinct;
  for (size_t position = 0; position < indices_.size(); ++position) {
    const BoxF& box = boxes[indices_[position]];
    if (distinct.empty() || distinct.back().box != box) distinct.push_back({box, position});
    distinct.back().end = position + 1;
  }
  leaves_.resize(std::bit_ceil(distinct.size()));
  nodes_.resize(2 * leaves_.size());
  build(1, distinct);
}

void BoxTree::build(size_t node_index, std::span<Leaf> leaves) {
  if (leaves.empty()) return;
  Node& node = nodes_[node_index];
  for (const Leaf& leaf : leaves) {
    std::ranges::transform(node.min, get_edges(leaf.box), node.min.begin(), std::ranges::min);
    std::ranges::transform(node.max, get_edges(leaf.box), node.max.begin(), std::ranges::max);
  }
  if (is_leaf(node_index)) {
    leaves_[node_index - leaves_.size()] = leaves[0];
    return;
  }
  const int axis = std::ranges::max({0, 1, 2, 3}, {}, [&](int i) { return node.max[i] - node.min[i]; });
  const size_t half = leaves.size() / 2;
  std::ranges::nth_element(leaves, leaves.begin() + static_cast<ptrdiff_t>(half), {},
                           [&](const Leaf& leaf) { return get_edges(leaf.box)[axis]; });
  build(2 * node_index, leaves.first(half));
  build(2 * node_index + 1, leaves.subspan(half));
}

void BoxTree::refit(size_t node_index) {
  Node& node = nodes_[node_index];

  const Node& left = nodes_[2 * node_index];
  const Node& right = nodes_[2 * node_index + 1];
  std::ranges::transform(left.min, right.min, node.min.begin(), std::ranges::min);
  std::ranges::transform(left.max, right.max, node.max.begin(), std::ranges::max);
}

std::optional<BoxTree::Match> BoxTree::find_best_match(const BoxF& query, double min_iou) {
  Match best = {min_iou};
  if (!nodes_[1].empty()) find_match(1, query, best);
  return best.node_index == 0 ? std::nullopt : std::optional(best);
}

void BoxTree::remove_box(const Match& match) {
  if (Leaf& leaf = leaves_[match.node_index - leaves_.size()]; --leaf.end == leaf.begin)
    nodes_[match.node_index] = {};
}

void BoxTree::find_match(size_t node_index, const BoxF& query, Match& best) {
  if (is_leaf(node_index)) {
    const Leaf& leaf = leaves_[node_index - leaves_.size()];
    const Match match = {compute_iou(query, leaf.box), indices_[leaf.end - 1], node_index};
    if (std::pair(match.iou, match.box_index) >= std::pair(best.iou, best.box_index)) best = match;
    return;
  }
  const std::array bounds = {nodes_[2 * node_index].compute_max_iou(query),
                             nodes_[2 * node_index + 1].compute_max_iou(query)};
  const size_t first = bounds[1] > bounds[0] ? 1 : 0;
  for (const size_t child : {first, 1 - first}) {
    if (bounds[child] >= best.iou) find_match(2 * node_index + child, query, best);
  }
  refit(node_index);
}

bool BoxTree::covers(const BoxF& query, double min_fraction) const {
  return subtree_covers(1, query, min_fraction);
}

bool BoxTree::subtree_covers(size_t node_index, const BoxF& query, double min_fraction) const {
  const Node& node = nodes_[node_index];
  if (node.empty()) return false;
  const auto get_coverage = [&](const BoxF& box) {
    return compute_intersection_area(query, box) / query.area();
  };
  if (is_leaf(node_index)) return get_coverage(leaves_[node_index - leaves_.size()].box) >= min_fraction;
  const BoxF hull = from_edges(node.min[0], node.min[1], node.max[2], node.max[3]);
  return get_coverage(hull) + kBoundTolerance >= min_fraction &&
         (subtree_covers(2 * node_index, query, min_fraction) ||
          subtree_covers(2 * node_index + 1, query, min_fraction));
}

}  // namespace detect::evaluation
