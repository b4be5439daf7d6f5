#include "cl/verify/color_verifier.hpp"

#include <algorithm>

namespace detect::opencl {
namespace {

/// The macros of color_verifier.cl for tensor cores, which need constant shapes.
std::string define_constant_layers(const layout::ColorVerifierInfo& info,
                                   std::span<const layout::ColorVerifierLayer> layers) {
  std::string source =
      std::format("#define VERIFIER_INFO {}\n#define RUN_LAYERS", format_literal("ColorVerifierInfo", info));
  for (size_t i = 0; i < layers.size(); ++i) {
    source += std::format(" RUN_LAYER({}, {}, {}, {})", i, format_literal("ConvShape", layers[i].shape),
                          format_literal("TensorView", layers[i].input),
                          format_literal("TensorView", layers[i].output));
  }
  return source + "\n";
}

/// With these, all verifiers share one program.
constexpr std::string_view kRuntimeLayers =
    "#define VERIFIER_INFO runtime_info\n"
    "#define RUN_LAYERS for (int k = 0; k < info.layer_count; ++k) "
    "RUN_LAYER(k, layers[k].shape, layers[k].input, layers[k].output)\n";

}  // namespace

DeviceColorVerifier::DeviceColorVerifier(Context& context, const model::VerifierStage& stage,
                                         const Tuning& tuning)
    : graph(context, stage.graph, tuning, stage.graph.input.size(), tuning.color_verifier_min_warps) {
  size_t tensor_bytes = 0;
  const std::vector<layout::TensorView> tensors =
      TensorAllocator(stage.graph).allocate_tensors(stage.graph.input.size(), tensor_bytes);
  std::vector<layout::ColorVerifierLayer> layer_table;
  layer_table.reserve(graph.nodes.size());
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    layer_table.push_back({graph.nodes[i].shape, graph.nodes[i].parameters,
                           tensors[stage.graph.nodes[i].inputs[0]], tensors[i + 1]});
  }
  layers = context.upload(layer_table);
  info = {.patch_size = stage.patch.size,
          .context = stage.patch.context,
          .layer_count = static_cast<int>(layer_table.size()),
          .output_count = nn::infer_shapes(stage.graph).back().channel_count,
          .output_offset = tensors.back().offset,
          .tensor_bytes = static_cast<int>(tensor_bytes)};
  // The host does not know the number of patches, so a fixed number of work-groups stride over them.
  group_count = std::clamp<size_t>(
      tuning.work_bytes / tensor_bytes, 1,
      size_t{1} * tuning.color_verifier_groups_per_unit * context.limits().compute_unit_count);
  program = context.get_program(get_dense_prelude() + graph.conv_source +
                                    (tuning.uses_tensor_cores ? define_constant_layers(info, layer_table)
                                                              : std::string(kRuntimeLayers)) +
                                    get_kernel_source({"patch.cl", "color_verifier.cl"}),
                                tuning.color_verifier_group_size);
}

void ColorVerifier::enqueue_boxes(const DenseScanLayout& scans, const ProposalLists& lists) {
  tensors_.reserve(verifier_.group_count * verifier_.info.tensor_bytes);
  set_arguments(kernel_, pyramid_.get_upload(), scans.searches_offset, lists.get_buffer(), lists.get_layout(),
                pyramid_.get_planes(), verifier_.info, verifier_.layers, verifier_.graph.parameters,
                tensors_.get());
  queue_.launch(kernel_, verifier_.group_count, verifier_.program.group_size, &search::Phases::verifier);
}

}  // namespace detect::opencl
