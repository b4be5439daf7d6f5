// The first stages do most of the work. As generated code, their offsets become part of the load
// instructions, and the compiler loads a corner that several features share only once.
#include "cl/cascade/scan_source.hpp"

#include <bit>
#include <cmath>
#include <format>
#include <limits>

#include "cl/cascade/corner_reads.hpp"
#include "cl/cascade/lbp_reads.hpp"
#include "cl/cascade/tree_order.hpp"
#include "cl/runtime/context.hpp"
#include "core/cascade/exact.hpp"

namespace detect::opencl {
namespace {

/// An LBP node has 16 reads, and its code is as long as this many.
constexpr int kLbpNodeLength = 55;

/// The table reads of a stage, or nothing if it has a feature that cannot be generated.
std::optional<int> count_stage_reads(const cascade::Stage& stage, cascade::FeatureKind kind) {
  int reads = 0;
  for (const cascade::Tree& tree : stage.trees) {
    for (const cascade::Node& node : tree) {
      const auto merged = cascade::merge_corners(node.feature);
      if (kind == cascade::FeatureKind::haar ? !merged : tree.size() > 1) return std::nullopt;
      reads += kind == cascade::FeatureKind::haar ? 4 + 2 * merged->pair_count : kLbpNodeLength;
    }
  }
  return reads;
}

int count_stages_in_budget(const cascade::Cascade& cascade, int budget) {
  int count = 0;
  for (const cascade::Stage& stage : cascade.stages) {
    const std::optional<int> reads = count_stage_reads(stage, cascade.kind);
    if (!reads || (budget -= *reads) < 0) break;
    ++count;
  }
  return count;
}

std::string generate_haar_test(const cascade::Node& node, const Tile& tile) {
  const cascade::MergedFeature merged = cascade::merge_corners(node.feature).value();
  const auto format_read = [&](int i) {
    return std::format("window[{}]", tile.get_offset(merged.corners[i], node.feature.tilted));
  };
  std::string pairs;
  for (int i = 0; i < merged.pair_count; ++i)
    pairs += std::format("{}{} - {}", i > 0 ? " + " : "", format_read(4 + 2 * i), format_read(5 + 2 * i));
  return std::format("(float)(int)({} - {} - {} + {} + {} * ({})) * scale < as_float({:#x}U)", format_read(0),
                     format_read(1), format_read(2), format_read(3), merged.factor, pairs,
                     std::bit_cast<uint32_t>(to_normal_threshold(node.threshold)));
}

std::string generate_lbp_test(const cascade::Node& node, int index, const Tile& tile) {
  const auto vector = [](const std::array<int, 4>& v) {
    return std::format("(uint4)({}, {}, {}, {})", v[0], v[1], v[2], v[3]);
  };
  const LbpReads grid(node, tile);
  return std::format("lbp_goes_left(cascade, {}, window, {}, {})", index, vector(grid.columns),
                     vector(grid.rows));
}

// A tree is evaluated whole, from its last node to its root, so that work-items never diverge.
std::string generate_tree(const cascade::Tree& tree, int root, const cascade::FixedStage& fixed,
                          const Tile& tile) {
  const auto test = [&](const cascade::Node& node) {
    return tile.shape.is_lbp ? generate_lbp_test(node, root, tile) : generate_haar_test(node, tile);
  };
  const auto value = [&](const cascade::Branch& branch) {
    return branch.is_leaf() ? std::to_string(fixed.quantize_leaf(tree, branch.leaf))
                            : std::format("node{}", branch.node);
  };
  if (tree.size() == 1) return std::format("ADD_IF(sum, {}, {});", test(tree[0]), value(tree[0].left));
  std::string code = "{";
  for (size_t n = tree.size(); n-- > 0;) {
    code += std::format(" const int node{} = {} ? {} : {};", n, test(tree[n]), value(tree[n].left),
                        value(tree[n].right));
  }
  return code + " sum += node0; }";
}

std::string generate_stages(const cascade::Cascade& cascade, int stage_count, const Tile& tile) {
  std::string code =
      "INLINE StageResult evaluate_generated_stage(Cascade cascade, int stage, TABLE const uint* window, "
      "float scale) "
      "{\n"
      "  int sum = 0;\n  switch (stage) {\n";
  for (int s = 0, first_tree = 0; s < stage_count; ++s) {
    const cascade::Stage& stage = cascade.stages[s];
    const cascade::FixedStage fixed(stage);
    code += std::format("    case {}:\n", s);
    for (const int tree : order_trees_by_shared_corners(stage, cascade.kind))
      code += std::format("      {}\n", generate_tree(stage.trees[tree], first_tree + tree, fixed, tile));
    code += std::format("      return classify_sum(sum, {}, {});\n", fixed.fail_below, fixed.pass_from);
    first_tree += static_cast<int>(stage.trees.size());
  }
  return code + "  }\n  return kFailed;\n}\n";
}

bool is_specialized(const Tile& tile, const Tuning& tuning) {
  return tuning.generated_read_count > 0 && !tile.has_global_tables;
}

std::string format_shape(const layout::TileShape& s) {
  std::string text = std::format("{{{}L", s.min_contrast);
  for (const int field : {s.is_lbp, s.has_tilted, s.window_width, s.window_height, s.stage_count,
                          s.node_count, s.tile_width, s.tile_row_count, s.pitch, s.half_row_count}) {
    text += std::format(", {}", field);
  }
  return text + "}";
}

}  // namespace

float to_normal_threshold(float threshold) {
  // A feature's value is never subnormal, so all such thresholds of one sign decide alike.
  return std::fpclassify(threshold) == FP_SUBNORMAL
             ? std::copysign(std::numeric_limits<float>::min(), threshold)
             : threshold;
}

int count_generated_stages(const cascade::Cascade& cascade, const Tile& tile, const Tuning& tuning) {
  return is_specialized(tile, tuning) ? count_stages_in_budget(cascade, tuning.generated_read_count) : 0;
}

int count_reads_per_node(const cascade::Cascade& cascade, const Tile& tile, const Tuning& tuning) {
  return is_specialized(tile, tuning) ? count_max_corner_reads(cascade, tile) : 0;
}

std::string generate_scan_source(const cascade::Cascade& cascade, const Tile& tile, const Tuning& tuning,
                                 bool has_ptx) {
  const bool has_fixed_shape = is_specialized(tile, tuning);
  const int stage_count = count_generated_stages(cascade, tile, tuning);
  const auto define = [](std::string_view name, const auto& value) {
    return std::format("#define {} {}\n", name, value);
  };
  return std::format("{}{}{}{}{}{}{}{}{}{}", tile.has_global_tables ? define("GLOBAL_TABLES", 1) : "",
                     has_fixed_shape ? define("FIXED_SHAPE", format_shape(tile.shape)) : "",
                     define("ONLY_STUMPS", has_fixed_shape && !cascade.has_trees()),
                     define("IS_LBP", tile.shape.is_lbp), define("GENERATED_STAGES", stage_count),
                     define("CORNER_READS", count_reads_per_node(cascade, tile, tuning)),
                     define("SHORT_QUEUE_LENGTH", tuning.short_queue_length), define("HAS_PTX", has_ptx),
                     get_kernel_source({"layout.h", "common.cl", "exact.cl", "tables.cl", "stages.cl",
                                        "queue.cl", "tail.cl", "scan.cl"}),
                     generate_stages(cascade, stage_count, tile));
}

}  // namespace detect::opencl
