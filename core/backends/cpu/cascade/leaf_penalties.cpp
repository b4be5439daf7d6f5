#include "core/backends/cpu/cascade/leaf_penalties.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace detect::cpu {
namespace {

template <class Visit>
void for_each_leaf(const cascade::Tree& tree, const Visit& visit) {
  for (const cascade::Node& node : tree) {
    if (node.left.is_leaf()) visit(node.left.leaf);
    if (node.right.is_leaf()) visit(node.right.leaf);
  }
}

double find_max_leaf(const cascade::Tree& tree) {
  float maximum = std::numeric_limits<float>::lowest();
  for_each_leaf(tree, [&](float leaf) { maximum = std::max(maximum, leaf); });
  return maximum;
}

}  // namespace

LeafPenalties::LeafPenalties(const cascade::Stage& stage) {
  double max_penalty = -stage.get_effective_threshold();
  double max_magnitude = std::abs(max_penalty);
  double outcome_count = 1;
  for (const cascade::Tree& tree : stage.trees) {
    max_penalty += find_max_leaf(tree);
    int leaf_count = 0;
    for_each_leaf(tree, [&](float leaf) {
      max_magnitude += std::abs(leaf);
      ++leaf_count;
    });
    outcome_count *= leaf_count;
  }
  // An upper bound on the rounding error of the doubles, here and in the reference.
  const double epsilon = max_magnitude * static_cast<double>(stage.trees.size() + 2) * 0x1p-50;
  // A power of two, so that leaves that were trained in fixed point stay exact.
  int exponent = 0;
  std::frexp((std::abs(max_penalty) + epsilon) / (kMaxPenalty - 1), &exponent);
  unit_ = std::ldexp(1.0, exponent);

  double total_rounding_error = 0;
  for (const cascade::Tree& tree : stage.trees) {
    double max_error = 0;
    for_each_leaf(tree, [&](float leaf) {
      max_error = std::max(max_error, compute_exact_penalty(tree, leaf) - get_penalty(tree, leaf));
    });
    total_rounding_error += max_error;
  }
  fail_above = static_cast<int>(std::floor((max_penalty + epsilon) / unit_));
  pass_up_to =
      static_cast<int>(std::max(-1.0, std::floor((max_penalty - epsilon) / unit_ - total_rounding_error)));
  if (pass_up_to < fail_above && outcome_count <= 1024) enumerate_outcomes(stage);
}

double LeafPenalties::compute_exact_penalty(const cascade::Tree& tree, float leaf) const {
  return std::min<double>((find_max_leaf(tree) - leaf) / unit_, kMaxPenalty);
}

int LeafPenalties::get_penalty(const cascade::Tree& tree, float leaf) const {
  return static_cast<int>(compute_exact_penalty(tree, leaf));
}

/// Makes the bounds exact. A short stage's threshold lies just below one of its few possible sums, and many
/// windows have exactly that sum.
void LeafPenalties::enumerate_outcomes(const cascade::Stage& stage) {
  struct Outcome {
    double sum = 0;
    int penalty = 0;
  };
  std::vector<Outcome> outcomes(1);
  for (const cascade::Tree& tree : stage.trees) {
    std::vector<Outcome> extended;
    for_each_leaf(tree, [&](float leaf) {
      const int penalty = get_penalty(tree, leaf);
      for (const Outcome& outcome : outcomes)
        extended.push_back({outcome.sum + leaf, outcome.penalty + penalty});
    });
    outcomes = std::move(extended);
  }
  fail_above = -1;
  pass_up_to = kMaxPenalty - 1;
  for (const auto [sum, penalty] : outcomes) {
    if (sum >= stage.get_effective_threshold()) {
      fail_above = std::max(fail_above, penalty);
    } else {
      pass_up_to = std::min(pass_up_to, penalty - 1);
    }
  }
}

}  // namespace detect::cpu
