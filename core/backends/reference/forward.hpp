// A graph's forward pass in scalar loops, which define its arithmetic.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/nn/graph.hpp"

namespace detect::reference {

struct Tensor {
  nn::TensorShape shape;
  std::vector<int32_t> values;

  /// The channels of one position.
  std::span<const int32_t> at(int x, int y) const {
    return std::span(values).subspan((size_t{1} * y * shape.width + x) * shape.channel_count,
                                     shape.channel_count);
  }
};

/// All tensors of the graph, by `nn::TensorId`, for an input of `input_size` positions.
std::vector<Tensor> run_graph(const nn::Graph& graph, Size input_size, std::span<const uint8_t> input);

}  // namespace detect::reference
