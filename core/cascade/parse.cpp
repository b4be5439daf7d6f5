#include "core/cascade/parse.hpp"

#include <cmath>
#include <format>
#include <limits>

#include "core/cascade/element.hpp"

namespace detect::cascade {
namespace {

// --- Features

Rect read_rect(const Element& element, const std::vector<double>& numbers) {
  const auto field = [&](int i, const char* name) {
    return static_cast<int>(element.check_integer(numbers[i], name, 0, kMaxWindowSize));
  };
  return {field(0, "x"), field(1, "y"), field(2, "the width"), field(3, "the height")};
}

void check_inside_window(const Element& element, const Rect& rect, bool tilted, Size window) {
  for (const Corner corner : get_corners(rect, tilted)) {
    if (corner.x < 0 || corner.x > window.width || corner.y > window.height) {
      element.reject("{} extends to ({}, {}), outside the {}x{} window",
                     tilted ? "the tilted rectangle" : "the rectangle", corner.x, corner.y, window.width,
                     window.height);
    }
  }
}

Feature read_haar_feature(const Element& element, Size window) {
  Feature feature;
  feature.tilted = element.has("tilted") && element["tilted"].read_integer("the flag", 0, 1) == 1;
  const std::vector<Element> rects = element["rects"].read_items();
  if (rects.size() > feature.rects.size())
    element.reject("a feature has at most 3 rectangles, not {}", rects.size());
  for (size_t i = 0; i < rects.size(); ++i) {
    const std::vector<double> numbers = rects[i].read_numbers(5);
    // Outside this range a feature could overflow or become subnormal, where devices differ.
    if (const double magnitude = std::abs(numbers[4]);
        magnitude != 0 && (magnitude < 1e-15 || magnitude > 1e15)) {
      rects[i].reject("the weight is {:g}, but its magnitude must be 0 or from 1e-15 to 1e15", numbers[4]);
    }
    feature.rects[i] = {read_rect(rects[i], numbers), static_cast<float>(numbers[4])};
    check_inside_window(rects[i], feature.rects[i].rect, feature.tilted, window);
  }
  return feature;
}

Feature read_lbp_feature(const Element& element, Size window) {
  const Element rect = element["rect"];
  const Rect cell = read_rect(rect, rect.read_numbers(4));
  check_inside_window(rect, {cell.x, cell.y, 3 * cell.width, 3 * cell.height}, false, window);
  return {.rects = {{{cell, 1}}}};
}

// --- Trees

/// Puts each node before its children, removes unreachable nodes, and rejects cycles.
Tree sort_topologically(const Element& element, Tree nodes) {
  if (nodes.size() == 1) return nodes;
  enum class VisitState { unvisited, in_progress, finished };
  std::vector<VisitState> states(nodes.size(), VisitState::unvisited);
  std::vector<int> order;  // In postorder, until it is reversed.
  const auto visit = [&](const auto& self, int index) -> void {
    if (states[index] == VisitState::in_progress)
      element.reject("the tree has a cycle through node {}", index);
    if (states[index] == VisitState::finished) return;
    states[index] = VisitState::in_progress;
    for (const Branch& branch : {nodes[index].right, nodes[index].left}) {
      if (!branch.is_leaf()) self(self, branch.node);
    }
    states[index] = VisitState::finished;
    order.push_back(index);
  };
  visit(visit, 0);

  Tree tree;
  std::vector<int> new_index(nodes.size());
  std::ranges::reverse(order);
  for (const int old : order) {
    new_index[old] = static_cast<int>(tree.size());
    tree.push_back(nodes[old]);
  }
  for (Node& node : tree) {
    node.left.node = new_index[node.left.node];
    node.right.node = new_index[node.right.node];
  }
  return tree;
}

int check_node_count(const Element& element, size_t count) {
  if (count > kMaxTreeNodeCount)
    element.reject("the tree has {} nodes; the limit is {}", count, kMaxTreeNodeCount);
  return static_cast<int>(count);
}

size_t get_numbers_per_node(FeatureKind kind) {
  return kind == FeatureKind::haar ? 4 : 11;
}

Tree read_new_tree(const Element& element, FeatureKind kind, const std::vector<Feature>& features,
                   bool has_only_stumps) {
  const Element list = element["internalNodes"];
  const std::vector<double> numbers = list.read_numbers();
  const size_t stride = get_numbers_per_node(kind);
  if (numbers.empty() || numbers.size() % stride != 0) {
    list.reject("expected {} numbers for each node, found {} in total", stride, numbers.size());
  }
  const int count = check_node_count(list, numbers.size() / stride);
  const std::vector<double> leaves = element["leafValues"].read_numbers(count + 1);
  const auto branch = [&](double number) {
    const int child = list.check_integer(number, "a child", -count, count - 1);
    return child > 0 ? Branch{.node = child} : Branch{.leaf = static_cast<float>(leaves[-child])};
  };

  Tree tree(count);
  const double* field = numbers.data();
  for (Node& node : tree) {
    // OpenCV ignores the child fields of a file that has only stumps.
    node.left = branch(has_only_stumps ? 0 : field[0]);
    node.right = branch(has_only_stumps ? -1 : field[1]);
    node.feature = features[list.check_integer(field[2], "the feature index", 0, std::ssize(features) - 1)];
    if (kind == FeatureKind::haar) {
      node.threshold = static_cast<float>(field[3]);
    } else {
      for (size_t word = 0; word < node.subset.size(); ++word) {
        node.subset[word] = list.check_integer(field[3 + word], "a mask", INT32_MIN, UINT32_MAX);
      }
    }
    field += stride;
  }
  return sort_topologically(list, std::move(tree));
}

Tree read_old_tree(const Element& element, Size window) {
  const std::vector<Element> items = element.read_items();
  const int count = check_node_count(element, items.size());
  Tree tree;
  for (const Element& item : items) {
    const auto branch = [&](const char* leaf, const char* child) {
      if (!item.has(child)) return Branch{.leaf = item[leaf].read_real()};
      if (count == 1) item[child].reject("the tree has no other node");
      return Branch{.node = item[child].read_integer("the child", 1, count - 1)};
    };
    tree.push_back({.feature = read_haar_feature(item["feature"], window),
                    .threshold = item["threshold"].read_real(),
                    .left = branch("left_val", "left_node"),
                    .right = branch("right_val", "right_node")});
  }
  return sort_topologically(element, std::move(tree));
}

// --- Cascades

std::vector<Element> read_stage_items(const Element& root) {
  std::vector<Element> stages = root["stages"].read_items();
  if (stages.size() > kMaxStageCount)
    root["stages"].reject("there are {} stages; the limit is {}", stages.size(), kMaxStageCount);
  return stages;
}

/// Below this a window has no inner rectangle, and no room for an LBP grid.
constexpr int kMinWindowSize = 3;

FeatureKind read_kind(const Element& root) {
  if (root["stageType"].read_keyword() != "boost")
    root["stageType"].reject("only BOOST stages are supported");
  const Element type = root["featureType"];
  if (type.read_keyword() == "haar") return FeatureKind::haar;
  if (type.read_keyword() == "lbp") return FeatureKind::lbp;
  if (type.read_keyword() == "hog") {
    type.reject("this is a HOG cascade, which OpenCV 4 does not support either; use a Haar or LBP cascade");
  }
  type.reject("the feature type must be HAAR or LBP");
}

bool are_all_stumps(const std::vector<Element>& stages, FeatureKind kind) {
  return std::ranges::all_of(stages, [&](const Element& stage) {
    return std::ranges::all_of(stage["weakClassifiers"].read_items(), [&](const Element& tree) {
      return tree["internalNodes"].read_numbers().size() == get_numbers_per_node(kind);
    });
  });
}

Cascade read_new_format(const Element& root) {
  Cascade cascade{.kind = read_kind(root),
                  .window = {root["width"].read_integer("the width", kMinWindowSize, kMaxWindowSize),
                             root["height"].read_integer("the height", kMinWindowSize, kMaxWindowSize)}};
  const std::vector<Element> stages = read_stage_items(root);
  const auto read_feature = cascade.kind == FeatureKind::haar ? read_haar_feature : read_lbp_feature;
  std::vector<Feature> features;
  for (const Element& item : root["features"].read_items())
    features.push_back(read_feature(item, cascade.window));

  const bool has_only_stumps = are_all_stumps(stages, cascade.kind);
  for (const Element& item : stages) {
    Stage& stage = cascade.stages.emplace_back(Stage{.threshold = item["stageThreshold"].read_real()});
    for (const Element& tree : item["weakClassifiers"].read_items()) {
      stage.trees.push_back(read_new_tree(tree, cascade.kind, features, has_only_stumps));
    }
  }
  return cascade;
}

// Like OpenCV 4, this ignores <parent> and <next>: the stages form one chain.
Cascade read_old_format(const Element& root) {
  const Element size = root["size"];
  const std::vector<double> lengths = size.read_numbers(2);
  Cascade cascade;
  cascade.window.width = size.check_integer(lengths[0], "the width", kMinWindowSize, kMaxWindowSize);
  cascade.window.height = size.check_integer(lengths[1], "the height", kMinWindowSize, kMaxWindowSize);
  for (const Element& item : read_stage_items(root)) {
    Stage& stage = cascade.stages.emplace_back(Stage{.threshold = item["stage_threshold"].read_real()});
    for (const Element& tree : item["trees"].read_items())
      stage.trees.push_back(read_old_tree(tree, cascade.window));
  }
  return cascade;
}

}  // namespace

Cascade read_cascade(const Element& root) {
  if (root.has("stageType") && root.has("stages")) return read_new_format(root);
  if (root.has("size") && root.has("stages")) return read_old_format(root);
  fail(ErrorCode::bad_cascade,
       "this XML holds no cascade: expected <stages> beside <stageType> or <size> in the first child of "
       "<opencv_storage>; of a trainer's files, use cascade.xml");
}

}  // namespace detect::cascade
