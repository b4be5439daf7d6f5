#include "core/cascade/exact.hpp"

#include <cmath>

namespace detect::cascade {
namespace {

int32_t round_to_fixed(float value, int exponent) {
  return static_cast<int32_t>(std::lrint(std::ldexp(double{value}, exponent)));
}

}  // namespace

FixedStage::FixedStage(const Stage& stage, float threshold) {
  double max_magnitude = std::abs(threshold);
  for (const Tree& tree : stage.trees) {
    float max_leaf = 0;
    for (const Node& node : tree)
      max_leaf = std::max({max_leaf, std::abs(node.left.leaf), std::abs(node.right.leaf)});
    max_magnitude += max_leaf;
  }
  // Sums stay below 2^29, so that the difference of any two fits as well.
  std::frexp(max_magnitude, &exponent);
  exponent = 29 - exponent;
  // Each leaf and the threshold have a rounding error of at most half a unit.
  const int tolerance = static_cast<int>(stage.trees.size() / 2) + 2;
  int32_t fixed_threshold = round_to_fixed(threshold, exponent);
  for (const Tree& tree : stage.trees) fixed_threshold += quantize_leaf(tree, 0);
  fail_below = fixed_threshold - tolerance;
  pass_from = fixed_threshold + tolerance;
}

int32_t FixedStage::quantize_leaf(const Tree& tree, float leaf) const {
  return round_to_fixed(leaf, exponent) - round_to_fixed(tree.back().right.leaf, exponent);
}

bool is_exact_in_floats(const Feature& feature) {
  double max_magnitude = 0;
  for (const auto& [rect, weight] : feature.rects) {
    if (weight != std::floor(weight) || std::abs(weight) > 1000) return false;
    max_magnitude +=
        std::abs(weight) * 255.0 * static_cast<double>(rect.size().area()) * (feature.tilted ? 2 : 1);
  }
  return max_magnitude <= 1 << 24;
}

namespace {

/// Two halves of opposite sign need six corners: the four outer ones, and the two between the halves.
std::optional<MergedFeature> merge_halves(const std::array<Corner, 4>& outer,
                                          const std::array<Corner, 4>& half) {
  const auto [a, b, c, d] = outer;
  const auto [e, f, g, h] = half;
  if (e == a && f == b) return MergedFeature{{a, b, d, c, h, g}, 1, 2};
  if (g == c && h == d) return MergedFeature{{b, a, c, d, e, f}, 1, 2};
  if (e == a && g == c) return MergedFeature{{a, c, d, b, h, f}, 1, 2};
  if (f == b && h == d) return MergedFeature{{c, a, b, d, e, g}, 1, 2};
  return std::nullopt;
}

}  // namespace

std::optional<MergedFeature> merge_corners(const Feature& feature) {
  const auto& [first, second, third] = feature.rects;
  const bool has_standard_weights =
      first.weight == -1 && second.weight != 0 && (third.weight == 0 || third.weight == second.weight);
  if (!has_standard_weights || !is_exact_in_floats(feature)) return std::nullopt;

  const auto outer = get_corners(first.rect, feature.tilted);
  const auto part = get_corners(second.rect, feature.tilted);
  if (third.weight == 0 && second.weight == 2) {
    if (const auto halves = merge_halves(outer, part)) return halves;
  }
  const auto other = get_corners(third.rect, feature.tilted);
  return MergedFeature{{outer[1], outer[0], outer[3], outer[2],  //
                        part[0], part[1], part[3], part[2],      //
                        other[0], other[1], other[3], other[2]},
                       third.weight == 0 ? 2 : 4,
                       static_cast<int>(second.weight)};
}

int64_t compute_min_contrast(const Cascade& cascade) {
  const int64_t area = cascade.inner().size().area();
  int64_t low = 0;
  int64_t high = 200 * area * area;
  while (high - low > 1) {
    const int64_t middle = (low + high) / 2;
    const auto scale = static_cast<float>(1 / std::sqrt(static_cast<double>(middle)));
    (static_cast<double>(area) * scale < 0.1 ? high : low) = middle;
  }
  return high;
}

}  // namespace detect::cascade
