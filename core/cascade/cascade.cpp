#include "core/cascade/cascade.hpp"

namespace detect::cascade {
namespace {

template <class Predicate>
bool any_of_trees(const Cascade& cascade, Predicate predicate) {
  return std::ranges::any_of(cascade.stages,
                             [&](const Stage& stage) { return std::ranges::any_of(stage.trees, predicate); });
}

void mirror_haar(Feature& feature, int window_width) {
  for (auto& [rect, weight] : feature.rects) {
    if (weight == 0) continue;
    // A tilted rectangle's top pixel is at x - 1.
    rect = feature.tilted ? Rect{window_width + 1 - rect.x, rect.y, rect.height, rect.width}
                          : Rect{window_width - rect.right(), rect.y, rect.width, rect.height};
  }
}

void mirror_lbp(Node& node, int window_width) {
  Rect& cell = node.feature.rects[0].rect;
  cell.x = window_width - cell.x - 3 * cell.width;

  constexpr std::array kMirroredBit = {4, 3, 2, 1, 0, 7, 6, 5};
  std::array<uint32_t, 8> subset{};
  for (unsigned code = 0; code < 256; ++code) {
    unsigned mirrored_code = 0;
    for (int bit = 0; bit < 8; ++bit) mirrored_code |= (code >> bit & 1U) << kMirroredBit[bit];
    subset[mirrored_code / 32] |= (node.subset[code / 32] >> code % 32 & 1U) << mirrored_code % 32;
  }
  node.subset = subset;
}

}  // namespace

bool Cascade::has_tilted() const {
  return any_of_trees(*this, [](const Tree& tree) {
    return std::ranges::any_of(tree, [](const Node& node) { return node.feature.tilted; });
  });
}

bool Cascade::has_trees() const {
  return any_of_trees(*this, [](const Tree& tree) { return tree.size() > 1; });
}

Cascade mirror_cascade(Cascade cascade) {
  for (Stage& stage : cascade.stages) {
    for (Tree& tree : stage.trees) {
      for (Node& node : tree) {
        if (cascade.kind == FeatureKind::haar) {
          mirror_haar(node.feature, cascade.window.width);
        } else {
          mirror_lbp(node, cascade.window.width);
        }
      }
    }
  }
  return cascade;
}

}  // namespace detect::cascade
