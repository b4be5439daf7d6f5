// A graph with its weights arranged for the vector kernels.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <variant>

#include "core/backends/cpu/nn/network_kernels.hpp"

namespace detect::cpu {

/// Any number of threads may use it at once.
class CompiledNetwork {
 public:
  /// Transforming a layer's weights takes about as long as Winograd's algorithm saves on this many positions.
  static constexpr int64_t kMinWinogradPositionCount = 4096;

  /// `source_graph` must outlive it.
  CompiledNetwork(const nn::Graph& source_graph, const NetworkKernels& target_kernels);

  /// Announces that a node is about to compute `position_count` more positions. Returns its weights for
  /// `convolve_winograd`, or none if that does not support the node or would not save time yet.
  std::span<const nn::PackedRow> request_winograd_weights(size_t node_index, int64_t position_count) const;

  const nn::Graph& graph;
  NetworkKernels kernels;
  std::vector<std::variant<CompiledConv, nn::UpsampleAdd>> operations;  ///< By node.

 private:
  struct WinogradCache {
    bool is_supported = false;
    std::atomic<int64_t> position_count = 0;
    std::once_flag once;
    std::vector<nn::PackedRow> weights;
  };

  std::unique_ptr<WinogradCache[]> winograd_caches_;  ///< By node.
};

}  // namespace detect::cpu
