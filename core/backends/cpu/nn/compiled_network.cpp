#include "core/backends/cpu/nn/compiled_network.hpp"

#include <algorithm>
#include <cstdlib>

namespace detect::cpu {
namespace {

CompiledConv compile_operation(const nn::Conv& conv, bool is_output, const NetworkKernels& kernels) {
  CompiledConv compiled = {.source = &conv, .is_output = is_output};
  nn::append_packed_rows(conv, compiled.rows);
  for (size_t first = 0; first < compiled.rows.size(); first += compiled.rows_per_block())
    compiled.runs.push_back(
        kernels.divide_into_runs(std::span(compiled.rows).subspan(first, compiled.rows_per_block())));
  return compiled;
}

nn::UpsampleAdd compile_operation(const nn::UpsampleAdd& operation, bool, const NetworkKernels&) {
  return operation;
}

/// The sums must fit 26 bits; see winograd-inl.hpp.
bool supports_winograd(const nn::Conv& conv) {
  const int64_t max_bias =
      std::abs(std::ranges::max(conv.biases, {}, [](int64_t bias) { return std::abs(bias); }));
  return conv.kernel_size == 3 && conv.stride == 1 && conv.input_channel_count >= nn::kChannelBlock &&
         int64_t{128} * nn::kMaxActivation * conv.fan_in() + max_bias < 1 << 25;
}

}  // namespace

CompiledNetwork::CompiledNetwork(const nn::Graph& source_graph, const NetworkKernels& target_kernels)
    : graph(source_graph),
      kernels(target_kernels),
      winograd_caches_(std::make_unique<WinogradCache[]>(graph.nodes.size())) {
  for (const nn::Node& node : graph.nodes) {
    const bool is_output = graph.is_output(static_cast<nn::TensorId>(operations.size() + 1));
    // With VNNI, the direct convolution takes as few instructions as Winograd's multiplications alone.
    const auto* conv = std::get_if<nn::Conv>(&node.op);
    winograd_caches_[operations.size()].is_supported =
        !kernels.has_vnni && !is_output && conv && supports_winograd(*conv);
    std::visit([&](const auto& op) { operations.emplace_back(compile_operation(op, is_output, kernels)); },
               node.op);
  }
}

std::span<const nn::PackedRow> CompiledNetwork::request_winograd_weights(size_t node_index,
                                                                         int64_t position_count) const {
  WinogradCache& cache = winograd_caches_[node_index];
  if (!cache.is_supported || (cache.position_count += position_count) < kMinWinogradPositionCount) return {};
  std::call_once(cache.once, [&] {
    cache.weights = kernels.compute_winograd_weights(std::get<CompiledConv>(operations[node_index]));
  });
  return cache.weights;
}

}  // namespace detect::cpu
