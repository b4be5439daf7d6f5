#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/boxes.hpp"

namespace detect::evaluation {

/// A k-d tree over the four edges of boxes. Queries use branch and bound, so their cost is about logarithmic
/// in the box count, also if the boxes overlap heavily.
class BoxTree {
 public:
  /// No box is empty.
  explicit BoxTree(std::span<const BoxF> boxes);

  struct Match {
    double iou = 0;
    size_t box_index = 0;
    size_t node_index = 0;  ///< 0 if there is no match.
  };

  /// The box that has the highest IoU with `query`, if that is at least `min_iou`. Among equal IoUs the
  /// highest index wins, as in pycocotools. It refits the nodes that it visits.
  std::optional<Match> find_best_match(const BoxF& query, double min_iou);

  /// Removes the box of a match from this tree, or from a copy of the tree that found it.
  void remove_box(const Match& match);

  /// Whether one of the boxes contains at least `min_fraction` of the area of `query`.
  bool covers(const BoxF& query, double min_fraction) const;

 private:
  /// Left, top, right and bottom.
  using Edges = std::array<double, 4>;
  static constexpr double kInfinity = std::numeric_limits<double>::infinity();

  /// The range of each edge over the boxes of a subtree. Until it is refitted, that includes removed ones.
  struct Node {
    Edges min = {kInfinity, kInfinity, kInfinity, kInfinity};
    Edges max = {-kInfinity, -kInfinity, -kInfinity, -kInfinity};

    bool empty() const { return min[0] > max[0]; }
    double compute_max_iou(const BoxF& query) const;
  };

  /// Equal boxes share a leaf. The indices of those that remain are `indices_[begin..end)`, ascending.
  struct Leaf {
    BoxF box;
    size_t begin = 0;
    size_t end = 0;
  };

  void build(size_t node_index, std::span<Leaf> leaves);
  void refit(size_t node_index);
  void find_match(size_t node_index, const BoxF& query, Match& best);
  bool subtree_covers(size_t node_index, const BoxF& query, double min_fraction) const;
  bool is_leaf(size_t node_index) const { return node_index >= leaves_.size(); }

  std::vector<size_t> indices_;
  std::vector<Leaf> leaves_;  ///< A power of two, padded with empty ones.
  std::vector<Node>
      nodes_;  ///< The root is 1, the children of i are 2i and 2i + 1, and the leaves come last.
};

}  // namespace detect::evaluation
