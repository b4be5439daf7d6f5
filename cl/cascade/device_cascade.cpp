#include "cl/cascade/device_cascade.hpp"

#include <bit>

#include "cl/cascade/corner_reads.hpp"
#include "cl/cascade/lbp_reads.hpp"
#include "cl/cascade/read_step.hpp"
#include "cl/cascade/scan_source.hpp"
#include "core/cascade/exact.hpp"

namespace detect::opencl {
namespace {

using Words = std::array<int32_t, 4>;
using NodeParts = std::array<Words, layout::kNodeParts>;

int32_t to_bits(float value) {
  return std::bit_cast<int32_t>(value);
}

void pack_haar(const cascade::Node& node, const Tile& tile, NodeParts& parts) {
  for (int r = 0; r < 3; ++r) {
    const auto& [rect, weight] = node.feature.rects[r];
    const auto corners = cascade::get_corners(rect, node.feature.tilted);
    for (int i = 0; i < 4; ++i)
      parts[layout::kFirst + r][i] = tile.get_offset(corners[i], node.feature.tilted);
    parts[layout::kWeights][r] = to_bits(weight);
  }
  parts[layout::kWeights][3] = to_bits(to_normal_threshold(node.threshold));
}

void pack_reads(const CornerReads& reads, NodeParts& parts) {
  parts[layout::kFirst] = parts[layout::kSecond] = {};
  parts[layout::kThird] = {0, parts[layout::kWeights][3], parts[layout::kLinks][0], parts[layout::kLinks][1]};
  for (size_t i = 0; i < reads.size(); ++i) {
    const int bytes = reads[i].offset * static_cast<int>(sizeof(uint32_t));
    parts[layout::kFirst + i / 4][i % 4] = reads[i].weight << layout::kOffsetBits | bytes;
  }
}

void pack_reads(const LbpReads& reads, NodeParts& parts) {
  parts[layout::kFirst] = reads.columns;
  parts[layout::kSecond] = reads.rows;
  for (int i = 0; i < 8; ++i)
    parts[layout::kThird + i / 4][i % 4] = static_cast<int32_t>(reads.subset[7 - i]);
}

/// `second_node` is the index of the tree's node 1, and `step_count` is CORNER_READS.
NodeParts pack_node(const cascade::Tree& tree, const cascade::Node& node, int second_node,
                    const cascade::FixedStage& stage, const Tile& tile, int step_count) {
  const auto child = [&](const cascade::Branch& branch) {
    return branch.is_leaf() ? 0 : second_node + branch.node - 1;
  };
  NodeParts parts{};
  parts[layout::kLinks] = {stage.quantize_leaf(tree, node.left.leaf),
                           stage.quantize_leaf(tree, node.right.leaf), child(node.left), child(node.right)};
  parts[layout::kLeaves] = {to_bits(node.left.leaf), to_bits(node.right.leaf), child(node.left),
                            child(node.right)};
  if (tile.shape.is_lbp) {
    pack_reads(LbpReads(node, tile), parts);
  } else {
    pack_haar(node, tile, parts);
  }
  if (step_count > 0) pack_reads(compute_corner_reads(node.feature, tile).value(), parts);
  return parts;
}

/// Each part has an array of its own, apart from the two halves of an LBP subset, which lie together.
size_t get_part_index(int part, size_t node, const layout::TileShape& shape) {
  const size_t nodes = shape.node_count;
  if (shape.is_lbp && part >= layout::kThird)
    return layout::kThird * nodes + 2 * node + part - layout::kThird;
  return part * nodes + node;
}

/// Gives a stage's `roots` their reads in the order that suits the batches of tail.cl.
void order_reads(std::span<const cascade::Tree> trees, const Tile& tile, int step_count, NodeParts* roots) {
  for (size_t first = 0; first < trees.size(); first += kBankCount) {
    const std::span batch = trees.subspan(first, std::min<size_t>(trees.size() - first, kBankCount));
    if (tile.shape.is_lbp) {
      std::vector<LbpReads> reads;
      for (const cascade::Tree& tree : batch) reads.emplace_back(tree[0], tile);
      minimize_bank_conflicts(reads);
      for (const LbpReads& node_reads : reads) pack_reads(node_reads, *roots++);
    } else if (step_count > 0) {
      std::vector<CornerReads> reads;
      for (const cascade::Tree& tree : batch)
        reads.push_back(compute_corner_reads(tree[0].feature, tile).value());
      minimize_bank_conflicts(reads, step_count);
      for (const CornerReads& node_reads : reads) pack_reads(node_reads, *roots++);
    }
  }
}

}  // namespace

DeviceCascade::DeviceCascade(Context& context, const cascade::Cascade& cascade, const Tuning& tuning)
    : tile(Tile::choose(cascade, context.limits(), tuning)),
      program(context.get_program(
          generate_scan_source(cascade, tile, tuning, context.device().nvidia_compute_capability > 0),
          tuning.group_size, tile.shape.is_lbp ? tuning.max_lbp_registers : tuning.max_haar_registers)) {
  int next_child = 0;
  for (const cascade::Stage& stage : cascade.stages) next_child += static_cast<int>(stage.trees.size());

  const size_t node_count = tile.shape.node_count;
  std::vector<layout::StageInfo> infos;
  std::vector<NodeParts> packed(node_count);
  const int step_count = count_reads_per_node(cascade, tile, tuning);
  const int generated = count_generated_stages(cascade, tile, tuning);
  int root = 0;
  for (const cascade::Stage& stage : cascade.stages) {
    const cascade::FixedStage fixed(stage);
    const int first_root = root;
    for (const cascade::Tree& tree : stage.trees) {
      const int second_node = next_child;
      for (const cascade::Node& node : tree)
        packed[&node == tree.data() ? root++ : next_child++] =
            pack_node(tree, node, second_node, fixed, tile, step_count);
    }
    // Generated stages have their reads in their source.
    if (std::ssize(infos) >= generated) order_reads(stage.trees, tile, step_count, &packed[first_root]);
    infos.push_back({first_root, root, fixed.fail_below, fixed.pass_from, stage.get_effective_threshold()});
  }
  std::vector<Words> words(layout::kNodeParts * node_count);
  for (size_t node = 0; node < node_count; ++node) {
    for (int part = 0; part < layout::kNodeParts; ++part)
      words[get_part_index(part, node, tile.shape)] = packed[node][part];
  }
  stages = context.upload(infos);
  nodes = context.upload(words);
}

}  // namespace detect::opencl
