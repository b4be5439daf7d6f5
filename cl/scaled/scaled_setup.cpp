#include "cl/scaled/scaled_setup.hpp"

#include <format>

#include "cl/scaled/scaled_layout.h"
#include "core/backends/reference/scaled_window.hpp"
#include "core/cascade/exact.hpp"

namespace detect::opencl {
namespace {

using scaled_layout::SourceNode;

SourceNode to_source_node(const cascade::Node& node) {
  SourceNode source{.threshold = node.threshold,
                    .leaves = {node.left.leaf, node.right.leaf},
                    .tilted = node.feature.tilted};
  for (size_t k = 0; k < node.feature.rects.size(); ++k) {
    const auto& [rect, weight] = node.feature.rects[k];
    std::ranges::copy(std::array{rect.x, rect.y, rect.width, rect.height}, source.rects[k]);
    source.weights[k] = weight;
  }
  return source;
}

}  // namespace

UnscaledCascade::UnscaledCascade(const Context& context, const cascade::Cascade& cascade)
    : stage_count(static_cast<int>(cascade.stages.size())), tilted(cascade.has_tilted()) {
  for (const cascade::Stage& stage : cascade.stages) {
    for (const cascade::Tree& tree : stage.trees) node_count += static_cast<int>(tree.size());
  }
  std::vector<scaled_layout::StageThresholds> thresholds;
  std::vector<SourceNode> sources(node_count);
  std::vector<std::array<int, 4>> branches(node_count);
  int root = 0;
  int others = node_count;  // The nodes below the roots fill the arrays from the end.
  for (const cascade::Stage& stage : cascade.stages) {
    const cascade::FixedStage fixed(stage, reference::get_scaled_threshold(stage));
    thresholds.push_back({root, root + static_cast<int>(stage.trees.size()), fixed.fail_below,
                          fixed.pass_from, reference::get_scaled_threshold(stage)});
    for (const cascade::Tree& tree : stage.trees) {
      others -= static_cast<int>(tree.size()) - 1;
      const auto link = [&](const cascade::Branch& branch) {
        return branch.is_leaf() ? 0 : others + branch.node - 1;
      };
      for (int i = 0; i < std::ssize(tree); ++i) {
        const cascade::Node& node = tree[i];
        const int index = i == 0 ? root++ : others + i - 1;
        sources[index] = to_source_node(node);
        branches[index] = {fixed.quantize_leaf(tree, node.left.leaf),
                           fixed.quantize_leaf(tree, node.right.leaf), link(node.left), link(node.right)};
      }
    }
  }
  stages = context.upload(thresholds);
  nodes = context.upload(sources);
  links = context.upload(branches);
}

ScaledSetup::ScaledSetup(Context& device_context, std::span<const model::Model> models,
                         const Tuning& device_tuning)
    : context(device_context), tuning(device_tuning) {
  if (!context.limits().has_fp64) {
    fail(ErrorCode::device_failed,
         "{} has no double precision, which --pyramid none needs; use --device cpu, or another pyramid",
         context.device().name);
  }
  get_program(false);
  for (int index = 0; index < std::ssize(models); ++index) {
    if (!models[index].dense()) cascades.try_emplace(index, context, models[index].cascade());
  }
}

Program ScaledSetup::get_program(bool wide_sums) const {
  const std::string source = get_kernel_source({"layout.h", "common.cl", "append.cl", "skip_rule.cl",
                                                "scaled_layout.h", "scaled_tables.cl", "scaled_scan.cl"});
  return context.get_program(std::format("typedef {} Sum;\n{}", wide_sums ? "ulong" : "uint", source),
                             tuning.group_size);
}

}  // namespace detect::opencl
