// A boosted cascade, as plain data. docs/algorithm.md gives the arithmetic.
#pragma once

#include <array>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::cascade {

enum class FeatureKind { haar, lbp };

struct WeightedRect {
  Rect rect;
  float weight = 0;  ///< 0 for a rectangle that is absent.

  bool operator==(const WeightedRect&) const = default;
};

/// The input of a node's decision. For LBP, the first rectangle is the top-left cell of a 3x3 grid.
struct Feature {
  std::array<WeightedRect, 3> rects;
  bool tilted = false;

  bool operator==(const Feature&) const = default;
};

/// A later node of the same tree, or a leaf.
struct Branch {
  int node = 0;
  float leaf = 0;

  bool is_leaf() const { return node == 0; }
  bool operator==(const Branch&) const = default;
};

struct Node {
  Feature feature;
  float threshold = 0;               ///< Haar: lower values go left.
  std::array<uint32_t, 8> subset{};  ///< LBP: the codes that go left, one bit each.
  Branch left;
  Branch right;

  bool operator==(const Node&) const = default;
};

/// The root comes first, and each node before its children.
using Tree = std::vector<Node>;

struct Stage {
  std::vector<Tree> trees;
  float threshold = 0;  ///< As stored in the file.

  /// The minimum sum that passes. The tolerance accepts windows whose sum equals the trained threshold.
  float get_effective_threshold() const { return threshold - 1e-5F; }
  bool operator==(const Stage&) const = default;
};

/// A loaded cascade is valid: no feature extends outside the window, and every number is finite.
struct Cascade {
  FeatureKind kind = FeatureKind::haar;
  Size window;
  std::vector<Stage> stages;

  bool operator==(const Cascade&) const = default;
  bool has_tilted() const;
  bool has_trees() const;
  /// The part of the window over which a Haar cascade measures contrast.
  Rect inner() const { return {1, 1, window.width - 2, window.height - 2}; }
  /// The entries of an integral image that one window reads. A mirrored tilted feature needs one more column.
  Size footprint() const { return {window.width + (has_tilted() ? 2 : 1), window.height + 1}; }
};

/// A corner of a rectangle in an integral image.
struct Corner {
  int x = 0;
  int y = 0;
  auto operator<=>(const Corner&) const = default;
};

/// The rectangle's sum is `a - b - c + d` of the integral image's entries at these corners.
inline std::array<Corner, 4> get_corners(const Rect& r, bool tilted = false) {
  if (!tilted) return {{{r.x, r.y}, {r.right(), r.y}, {r.x, r.bottom()}, {r.right(), r.bottom()}}};
  return {{{r.x, r.y},
           {r.x - r.height, r.y + r.height},
           {r.x + r.width, r.y + r.width},
           {r.x + r.width - r.height, r.y + r.width + r.height}}};
}

/// The cells around the center of an LBP grid, from the code's highest bit to its lowest.
inline constexpr std::array<Corner, 8> kLbpNeighbors = {
    {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}}};

/// The cascade that detects the mirror images of the objects of `cascade`.
Cascade mirror_cascade(Cascade cascade);

}  // namespace detect::cascade
