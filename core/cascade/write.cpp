#include "core/cascade/write.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <map>

#include "core/base/text.hpp"

namespace detect::cascade {
namespace {

/// The shortest text that round-trips. OpenCV parses a number with no decimal point as an integer.
std::string format_real(float value) {
  std::array<char, 32> digits{};
  std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  // Readers parse a double first, and for a few floats that double rounding gives the adjacent value.
  if (static_cast<float>(parse_number<double>(text).value_or(0)) != value)
    text.assign(digits.data(), std::to_chars(digits.begin(), digits.end(), double{value}).ptr);
  return text.find_first_of(".e") == std::string::npos ? text + "." : text;
}

std::string format_rect(const Rect& rect) {
  return std::format("{} {} {} {}", rect.x, rect.y, rect.width, rect.height);
}

class CascadeWriter {
 public:
  explicit CascadeWriter(const Cascade& cascade) : cascade_(cascade) {}

  std::string write(std::string_view extra_elements) {
    std::string stages;
    size_t max_tree_count = 0;
    for (const Stage& stage : cascade_.stages) {
      stages += serialize_stage(stage);
      max_tree_count = std::max(max_tree_count, stage.trees.size());
    }
    return std::format(R"(<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>{}</featureType>
<height>{}</height>
<width>{}</width>
<stageParams><maxWeakCount>{}</maxWeakCount></stageParams>
<featureParams><maxCatCount>{}</maxCatCount></featureParams>
<stageNum>{}</stageNum>
<stages>
{}</stages>
<features>
{}</features>
{}</cascade>
</opencv_storage>
)",
                       is_haar() ? "HAAR" : "LBP", cascade_.window.height, cascade_.window.width,
                       max_tree_count, is_haar() ? 0 : 256, cascade_.stages.size(), stages, features_,
                       extra_elements);
  }

 private:
  bool is_haar() const { return cascade_.kind == FeatureKind::haar; }

  std::string serialize_stage(const Stage& stage) {
    std::string xml = std::format(
        "<_><maxWeakCount>{}</maxWeakCount><stageThreshold>{}</stageThreshold><weakClassifiers>\n",
        stage.trees.size(), format_real(stage.threshold));
    for (const Tree& tree : stage.trees) xml += serialize_tree(tree);
    return xml + "</weakClassifiers></_>\n";
  }

  std::string serialize_tree(const Tree& tree) {
    std::string nodes;
    std::string leaves;
    int leaf_count = 0;
    for (const Node& node : tree) {
      for (const Branch& branch : {node.left, node.right}) {
        nodes += std::format(" {}", branch.is_leaf() ? -leaf_count++ : branch.node);
        if (branch.is_leaf()) leaves += " " + format_real(branch.leaf);
      }
      nodes += std::format(" {}", get_feature_index(node.feature));
      if (is_haar()) {
        nodes += " " + format_real(node.threshold);
      } else {
        for (const uint32_t word : node.subset) nodes += std::format(" {}", static_cast<int32_t>(word));
      }
    }
    return std::format("<_><internalNodes>{}</internalNodes><leafValues>{}</leafValues></_>\n",
                       nodes.substr(1), leaves.substr(1));
  }

  std::string serialize_feature(const Feature& feature) const {
    if (!is_haar()) return std::format("<_><rect>{}</rect></_>\n", format_rect(feature.rects[0].rect));
    std::string xml = "<_><rects>";
    for (const auto& [rect, weight] : feature.rects) {
      if (weight != 0) xml += std::format("<_>{} {}</_>", format_rect(rect), format_real(weight));
    }
    return xml + (feature.tilted ? "</rects><tilted>1</tilted></_>\n" : "</rects></_>\n");
  }

  /// Adds the feature to the list if it is new.
  size_t get_feature_index(const Feature& feature) {
    const auto [entry, is_new] =
        feature_indices_.try_emplace(serialize_feature(feature), feature_indices_.size());
    if (is_new) features_ += entry->first;
    return entry->second;
  }

  const Cascade& cascade_;
  std::map<std::string, size_t> feature_indices_;
  std::string features_;
};

}  // namespace

std::string serialize_cascade(const Cascade& cascade, std::string_view extra_elements) {
  return CascadeWriter(cascade).write(extra_elements);
}

}  // namespace detect::cascade
