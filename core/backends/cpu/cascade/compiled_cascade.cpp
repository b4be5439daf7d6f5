#include "core/backends/cpu/cascade/compiled_cascade.hpp"

#include <algorithm>
#include <limits>

#include "core/cascade/parse.hpp"

namespace detect::cpu {
namespace {

constexpr int kMaxQueuedWindowArea = 96 * 96;

static_assert(cascade::kMaxTreeNodeCount <= std::numeric_limits<decltype(Int32Node::left_node)>::max());

void compile_haar(const cascade::Node& node, const IntegralLayout& layout, Int32Node& compiled) {
  const cascade::Feature& feature = node.feature;
  compiled.threshold = node.threshold;
  if (const auto merged = cascade::merge_corners(feature)) {
    compiled.shape = merged->pair_count == 1   ? Int32Shape::halves
                     : merged->pair_count == 2 ? Int32Shape::two_pairs
                                               : Int32Shape::four_pairs;
    compiled.factor = merged->factor;
    for (int i = 0; i < 12; ++i) compiled.offsets[i] = layout.get_offset(merged->corners[i], feature.tilted);
    return;
  }
  compiled.shape = Int32Shape::weighted;
  for (int r = 0; r < 3; ++r) {
    compiled.weights[r] = feature.rects[r].weight;
    std::ranges::copy(layout.get_offsets(feature.rects[r].rect, feature.tilted), &compiled.offsets[4 * r]);
  }
}

Int32Stage compile_int32_stage(cascade::FeatureKind kind, const cascade::Stage& stage,
                               const IntegralLayout& layout) {
  const cascade::FixedStage fixed(stage);
  Int32Stage compiled{.fail_below = fixed.fail_below, .pass_from = fixed.pass_from};
  for (const cascade::Tree& tree : stage.trees) {
    const auto compile_node = [&](const cascade::Node& node) {
      Int32Node compiled_node{.left = fixed.quantize_leaf(tree, node.left.leaf),
                              .right = fixed.quantize_leaf(tree, node.right.leaf),
                              .left_node = static_cast<uint8_t>(node.left.node),
                              .right_node = static_cast<uint8_t>(node.right.node)};
      if (kind == cascade::FeatureKind::haar) compile_haar(node, layout, compiled_node);
      if (kind == cascade::FeatureKind::lbp) compiled_node.grid = LbpGrid(node, layout, true);
      return compiled_node;
    };
    if (tree.size() > 1) {
      std::ranges::transform(tree, std::back_inserter(compiled.trees.emplace_back()), compile_node);
    } else {
      const Int32Node stump = compile_node(tree[0]);
      compiled.stumps[static_cast<int>(stump.shape)].push_back(stump);
    }
  }
  return compiled;
}

/// The measured costs that decide whether a window stays in its vector or is queued for a batch, in vector
/// loads.
struct BatchCosts {
  double entry;  ///< Per entry of a batch's integral image.
  double tilted_entry;
  double load;                 ///< Per load from a batch, which is aligned.
  double max_active_fraction;  ///< A vector with a larger fraction of active lanes is never queued.
};

constexpr BatchCosts kInt32Costs = {1.5, 4, 0.6, 0.5};
constexpr BatchCosts kInt16Costs = {3.2, 5.5, 1.1, 0.6};

/// Queueing a window costs its fraction of a batch's integral image. Staying in the vector costs one stage,
/// after which about half of the windows are rejected and need no batch.
int compute_queue_threshold(const CompiledCascade& compiled_cascade, const cascade::Stage& stage,
                            const BatchCosts& costs, int lane_count, bool is_in_batch) {
  const cascade::Cascade& cascade = compiled_cascade.cascade;
  if (cascade.window.area() > kMaxQueuedWindowArea) return 0;
  double load_count = 0;
  for (const cascade::Tree& tree : stage.trees)
    load_count += static_cast<double>(tree.size()) * (cascade.kind == cascade::FeatureKind::haar ? 7 : 16);
  const double integral_cost = static_cast<double>(cascade.window.area()) *
                               (compiled_cascade.tilted ? costs.tilted_entry : costs.entry) / lane_count;
  const double stage_cost = load_count * (is_in_batch ? costs.load : 1);
  return static_cast<int>(std::min(lane_count * costs.max_active_fraction,
                                   stage_cost / (integral_cost / 2 + load_count / lane_count)));
}

template <class Entry>
CompiledStages<Entry> compile_stages(const CompiledCascade& compiled_cascade, const IntegralLayout& layout,
                                     int lane_count) {
  const cascade::Cascade& cascade = compiled_cascade.cascade;
  CompiledStages<Entry> compiled{layout};
  const BatchCosts& costs = sizeof(Entry) == 4 ? kInt32Costs : kInt16Costs;
  for (const cascade::Stage& stage : cascade.stages) {
    if constexpr (sizeof(Entry) == 4) {
      compiled.stages.push_back(compile_int32_stage(cascade.kind, stage, layout));
    } else {
      compiled.stages.push_back(compile_int16_stage(cascade, stage, layout));
    }
    compiled.stages.back().queue_threshold =
        compute_queue_threshold(compiled_cascade, stage, costs, lane_count, layout.lane_count > 1);
  }
  return compiled;
}

template <class Entry>
CascadeVariants<Entry> compile_variants(const CompiledCascade& compiled_cascade, int vector_bytes,
                                        bool has_tiles) {
  const int lane_count = vector_bytes / static_cast<int>(sizeof(Entry));
  const Size footprint = compiled_cascade.cascade.footprint();
  // A batch loads pixels in groups of four.
  const int column_count = std::max(footprint.width, round_up(compiled_cascade.cascade.window.width, 4) + 1);
  CascadeVariants<Entry> variants{
      .batch = compile_stages<Entry>(
          compiled_cascade, {1, lane_count, column_count * lane_count, footprint.height}, lane_count)};
  for (int step = 1; step <= 2 && has_tiles; ++step) {
    const int plane =
        round_up(CompiledCascade::kTileColumnCount + divide_up(footprint.width, step), lane_count);
    variants.tile[step - 1] = compile_stages<Entry>(
        compiled_cascade, {step, 1, plane, CompiledCascade::kBandRowCount + footprint.height}, lane_count);
  }
  return variants;
}

}  // namespace

CompiledCascade::CompiledCascade(const cascade::Cascade& source, int vector_bytes)
    : cascade(source),
      tilted(source.has_tilted()),
      min_contrast(detect::cascade::compute_min_contrast(source)) {
  if (source.window.area() <= kMaxQueuedWindowArea && fits_int16_arithmetic(source)) {
    int16 = compile_variants<int16_t>(*this, vector_bytes, true);
    needs_confirmation = source.kind == cascade::FeatureKind::haar ||
                         !std::ranges::all_of(int16->batch.stages, &Int16Stage::is_exact);
  }
  int32 = compile_variants<int32_t>(*this, vector_bytes, !int16);
}

}  // namespace detect::cpu
