#include "cl/verify/device_verifier_stage.hpp"

#include <algorithm>
#include <bit>
#include <format>

#include "cl/nn/device_graph.hpp"
#include "core/nn/packed.hpp"

namespace detect::opencl {
namespace {

int count_layer_items(const nn::PackedLayer& layer) {
  return layer.output_size * layer.output_size * 4 * layer.block_count;
}

/// A small network leaves most of a large group idle.
int choose_group_size(const nn::PackedNetwork& packed, const Tuning& tuning) {
  constexpr unsigned kItemsPerWorkItem = 11;
  int max_item_count = 0;
  for (const nn::PackedLayer& layer : packed.layers)
    max_item_count = std::max(max_item_count, count_layer_items(layer));
  return std::clamp(static_cast<int>(std::bit_floor(max_item_count / kItemsPerWorkItem)), 32,
                    tuning.verifier_group_size);
}

/// More positions share each load of weights, but leave fewer work-items busy.
int choose_item_positions(const nn::PackedLayer& layer, int group_size) {
  return std::min<int>(divide_up(count_layer_items(layer), group_size), layout::kMaxItemPositions);
}

/// With the shapes as constants, a compiler unrolls the loops and folds the addresses. A large group has
/// fewer registers for that.
std::string define_fixed_shapes(const layout::NetworkInfo& info, std::span<const layout::LayerInfo> layers,
                                int group_size) {
  std::string source = std::format(
      "#define FIX_NETWORK(network) network = (NetworkInfo){{{}, {}, network.threshold, network.score_carry, "
      "{}, "
      "{}, {}}}\n",
      info.patch_size, info.context, info.layer_count, info.first_buffer_size, info.second_buffer_size);
  source += std::format("#define UNROLL_RUN _Pragma(\"unroll {}\")\n#define RUN_LAYERS",
                        group_size < 256 ? 24 : 12);
  for (size_t i = 0; i < layers.size(); ++i)
    source += std::format(" RUN_LAYER({}, {})", i, format_literal("LayerInfo", layers[i]));
  return source + "\n";
}

/// Then all networks share one program.
constexpr std::string_view kRuntimeShapes =
    "#define FIX_NETWORK(network)\n#define UNROLL_RUN\n"
    "#define RUN_LAYERS for (int k = 0; k < network.layer_count; ++k) RUN_LAYER(k, layers[k])\n";

}  // namespace

DeviceVerifierStage::DeviceVerifierStage(Context& context, const model::VerifierStage& network,
                                         const Tuning& tuning) {
  const nn::PackedNetwork packed(network.graph);
  const auto words = [&](int buffer) { return round_up(packed.buffer_bytes[buffer], 16) / 4; };
  info = {network.patch.size,
          network.patch.context,
          network.threshold,
          network.score_carry,
          static_cast<int>(packed.layers.size()),
          words(0),
          words(1)};
  constexpr size_t kOverhead = 1024;  // The kernel's own variables, and a little for the driver.
  has_global_activations = get_activation_bytes() + kOverhead > context.limits().local_bytes;

  const bool is_fixed = tuning.generated_read_count > 0;
  const int group_size = is_fixed ? choose_group_size(packed, tuning) : std::min(128, tuning.group_size);
  std::vector<layout::LayerInfo> infos;
  infos.reserve(packed.layers.size());
  for (const nn::PackedLayer& layer : packed.layers) {
    infos.push_back({layer.input_size, layer.output_size, layer.kernel_size, layer.stride, layer.quad_count,
                     layer.block_count, layer.shift, layer.first_row,
                     choose_item_positions(layer, group_size)});
  }
  const int nvidia = context.device().nvidia_compute_capability;
  const bool has_tensor_cores = is_fixed && nvidia >= 80;
  const auto define = [](std::string_view name, bool is_defined) {
    return is_defined ? std::format("#define {}\n", name) : "";
  };
  program = context.get_program(
      std::format("{}{}{}{}{}{}{}", define("GLOBAL_ACTIVATIONS", has_global_activations),
                  define("HAS_DP4A", nvidia >= 61), define("HAS_TENSOR_CORES", has_tensor_cores),
                  is_fixed ? define_fixed_shapes(info, infos, group_size) : std::string(kRuntimeShapes),
                  get_kernel_source({"layout.h", "verifier_layout.h", "common.cl", "sample.cl",
                                     "candidates.cl", "patch.cl", "stage_layer.cl"}),
                  has_tensor_cores ? get_kernel_source({"stage_layer_mma.cl"}) : "",
                  get_kernel_source({"verify.cl"})),
      group_size);
  layers = context.upload(infos);
  rows = context.upload(packed.rows);
}

}  // namespace detect::opencl
