#include "core/backends/cpu/cascade/int16_cascade.hpp"

#include <algorithm>
#include <cmath>

#include "core/backends/cpu/cascade/leaf_penalties.hpp"
#include "core/cascade/exact.hpp"

namespace detect::cpu {
namespace {

constexpr int kMaxInt16 = 0x7FFF;

/// The intersection area of two rectangles. For tilted ones the error is up to half a pixel.
double compute_intersection_area(Rect a, Rect b, bool tilted) {
  if (tilted) {
    for (Rect* r : {&a, &b}) *r = {r->x + r->y, r->y - r->x, 2 * r->width, 2 * r->height};
  }
  return static_cast<double>(intersect(a, b).size().area()) / (tilted ? 2 : 1);
}

/// Whether the value of a feature that `merge_corners` accepts fits in 16 bits on any image.
bool fits_int16(const cascade::Feature& feature) {
  const auto& [outer, part, other] = feature.rects;
  if (part.weight < 1) return false;
  const auto get_overlap = [&](const cascade::WeightedRect& a, const cascade::WeightedRect& b) {
    return a.weight == 0 || b.weight == 0 ? 0 : compute_intersection_area(a.rect, b.rect, feature.tilted);
  };
  // The total weight of the pixels that no part covers, and then that of the others.
  const double negative = get_overlap(outer, outer) - std::floor(get_overlap(outer, part)) -
                          std::floor(get_overlap(outer, other)) + std::ceil(get_overlap(part, other));
  double positive = negative;
  for (const cascade::WeightedRect& rect : feature.rects) positive += rect.weight * get_overlap(rect, rect);
  return 255 * std::max(negative, positive) <= kMaxInt16;
}

class Int16StageCompiler {
 public:
  Int16StageCompiler(const cascade::Cascade& cascade, const cascade::Stage& stage,
                     const IntegralLayout& layout)
      : cascade_(cascade), layout_(layout), penalties_(stage) {
    compiled.fail_above = static_cast<int16_t>(penalties_.fail_above);
    compiled.pass_up_to = static_cast<int16_t>(penalties_.pass_up_to);
    for (const cascade::Tree& tree : stage.trees) tree.size() == 1 ? add_stump(tree) : add_tree(tree);
  }

  Int16Stage compiled;

 private:
  void add_stump(const cascade::Tree& tree) {
    const cascade::Node& node = tree[0];
    const bool is_left_penalized = node.left.leaf < node.right.leaf;
    const Int16Pair penalty(penalties_.get_penalty(tree, std::min(node.left.leaf, node.right.leaf)));
    if (cascade_.kind == cascade::FeatureKind::lbp) {
      compiled.lbp_stumps.push_back({LbpGrid(node, layout_, is_left_penalized), penalty});
    } else {
      Int16HaarTest haar;
      const Int16Shape shape = compile_haar(node, is_left_penalized ? -1 : 1, haar);
      compiled.haar_stumps[static_cast<int>(shape)].push_back({haar, penalty});
    }
  }

  void add_tree(const cascade::Tree& tree) {
    const auto compile_branch = [&](const cascade::Branch& b) {
      return Int16Branch{b.node, Int16Pair(b.is_leaf() ? penalties_.get_penalty(tree, b.leaf) : 0)};
    };
    std::vector<Int16Node>& nodes = compiled.trees.emplace_back();
    for (const cascade::Node& node : tree) {
      Int16Node compiled_node{.left = compile_branch(node.left), .right = compile_branch(node.right)};
      if (cascade_.kind == cascade::FeatureKind::lbp) compiled_node.grid = LbpGrid(node, layout_, false);
      if (cascade_.kind == cascade::FeatureKind::haar)
        compiled_node.shape = compile_haar(node, 1, compiled_node.haar);
      nodes.push_back(compiled_node);
    }
  }

  /// Both the value and the threshold are multiplied by `sign`.
  Int16Shape compile_haar(const cascade::Node& node, int sign, Int16HaarTest& haar) {
    compile_threshold(sign * double{node.threshold}, haar);
    const auto merged = cascade::merge_corners(node.feature);
    if (!merged || haar.shift > 0 || !fits_int16(node.feature)) {
      compile_subrects(node.feature, sign, haar);
      return Int16Shape::subrects;
    }
    // Corners come in pairs of opposite sign.
    for (int i = 0; i < 12; ++i)
      haar.offsets[i] = layout_.get_offset(merged->corners[sign < 0 ? i ^ 1 : i], node.feature.tilted);
    haar.factor = Int16Pair(merged->factor);
    if (merged->pair_count == 1) return Int16Shape::halves;
    return merged->pair_count == 2 ? Int16Shape::two_pairs : Int16Shape::four_pairs;
  }

  void compile_threshold(double threshold, Int16HaarTest& haar) const {
    const double factor = compute_norm_factor(cascade_);
    // A window that is not flat has a standard deviation of at least 10.
    const double min_norm = 10 * static_cast<double>(cascade_.inner().size().area()) * factor;
    // A norm is rounded to an integer, and its relative error in floats is below 1e-4.
    const double error = 0.55 / min_norm + 2e-4;
    double limit = threshold / factor * 0x10000;
    for (; std::abs(limit) > 24'000; limit /= 2) ++haar.shift;
    // A shifted value is up to 1 too low.
    const double shift_error = haar.shift > 0 ? 0x10000 / (min_norm - 1) : 0;
    haar.high = Int16Pair(static_cast<int>(std::floor(limit + std::abs(limit) * error)) + 1);
    haar.low = Int16Pair(static_cast<int>(std::ceil(limit - std::abs(limit) * error - shift_error)) - 1);
  }

  void compile_subrects(const cascade::Feature& feature, int sign, Int16HaarTest& haar) {
    haar.first_pair = static_cast<int32_t>(compiled.pairs.size());
    std::vector<std::pair<std::array<int32_t, 4>, int>> subrects;
    for (const cascade::WeightedRect& rect : feature.rects) {
      const int weight = sign * static_cast<int>(rect.weight);
      if (weight == 0) continue;
      for_each_subrect(rect.rect, feature.tilted, [&](const Rect& subrect) {
        subrects.emplace_back(layout_.get_offsets(subrect, feature.tilted), weight);
        haar.bias += weight * 0x8000;
      });
    }
    if (subrects.size() % 2 != 0) subrects.emplace_back();
    for (size_t i = 0; i < subrects.size(); i += 2)
      compiled.pairs.push_back(
          {subrects[i].first, subrects[i + 1].first, {subrects[i].second, subrects[i + 1].second}});
    haar.end_pair = static_cast<int32_t>(compiled.pairs.size());
  }

  const cascade::Cascade& cascade_;
  const IntegralLayout& layout_;
  LeafPenalties penalties_;
};

}  // namespace

bool fits_int16_arithmetic(const cascade::Cascade& cascade) {
  const bool is_haar = cascade.kind == cascade::FeatureKind::haar;
  // Smaller norms are too coarse. Larger windows need many subrectangles, and their flatness test needs more
  // than 32 bits.
  if (is_haar && (cascade.inner().size().area() < 4 || cascade.window.area() > int64_t{48} * 48))
    return false;
  const auto is_supported = [&](const cascade::Node& node) {
    if (is_haar) return cascade::is_exact_in_floats(node.feature) && std::abs(node.threshold) < 1000;
    return node.feature.rects[0].rect.size().area() * 255 <= kMaxInt16;
  };
  return std::ranges::all_of(cascade.stages, [&](const cascade::Stage& stage) {
    return std::ranges::all_of(
        stage.trees, [&](const cascade::Tree& tree) { return std::ranges::all_of(tree, is_supported); });
  });
}

double compute_norm_factor(const cascade::Cascade& cascade) {
  // The maximum standard deviation is 127.5.
  return kMaxInt16 / (128.0 * static_cast<double>(std::max<int64_t>(cascade.inner().size().area(), 256)));
}

Int16Stage compile_int16_stage(const cascade::Cascade& cascade, const cascade::Stage& stage,
                               const IntegralLayout& layout) {
  return Int16StageCompiler(cascade, stage, layout).compiled;
}

}  // namespace detect::cpu
