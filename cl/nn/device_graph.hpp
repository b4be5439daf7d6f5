#pragma once

#include <array>
#include <bit>
#include <format>

#include "cl/nn/graph_layout.h"
#include "cl/runtime/context.hpp"
#include "cl/runtime/tuning.hpp"
#include "core/base/text.hpp"
#include "core/nn/graph.hpp"

namespace detect::opencl {

/// A struct of ints as an OpenCL C expression.
template <class Struct>
std::string format_literal(std::string_view type, const Struct& value) {
  const auto members = std::bit_cast<std::array<int, sizeof value / sizeof(int)>>(value);
  return std::format("(({}){{{}}})", type, joined(members, ", "));
}

/// A graph's weights in device memory, in the order in which int8_conv_general.cl or int8_conv_mma.cl reads
/// them.
struct DeviceGraph {
  /// Tensor-core tiles are as large as leaves `min_warp_count` of them in each layer, for an input of
  /// `typical_size` positions.
  DeviceGraph(const Context& context, const nn::Graph& graph, const Tuning& tuning, Size typical_size,
              int min_warp_count);

  /// The OpenCL C that defines `run_conv_item`. It follows common.cl and graph_layout.h.
  std::string conv_source;
  std::vector<layout::NodeInfo> nodes;
  cl::Buffer parameters;
};

/// Assigns a graph's tensors to ranges of a buffer. A range is reused after its tensor's last reader has run.
class TensorAllocator {
 public:
  explicit TensorAllocator(const nn::Graph& graph);

  /// Grows `buffer_size` by the tensors for an input of `input_size` positions, and returns them.
  std::vector<layout::TensorView> allocate_tensors(Size input_size, size_t& buffer_size) const;

 private:
  const nn::Graph& graph_;
  std::vector<int> range_indices_;  ///< By tensor.
  size_t range_count_ = 0;
};

/// The channels at each position of a tensor in device memory.
inline int get_stored_channel_count(int channel_count) {
  return round_up(channel_count, 4);
}

}  // namespace detect::opencl
