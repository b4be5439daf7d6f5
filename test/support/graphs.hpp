// Random graphs, and the comparison of a back end's tensors with the reference's, node by node.
#pragma once

#include <functional>
#include <limits>
#include <random>

#include "core/backends/reference/forward.hpp"

namespace detect::test {

/// A proposer's graph: convolutions with odd kernels that keep or halve the size, `UpsampleAdd` nodes, and
/// several outputs. It takes any multiple of 8x8 positions.
nn::Graph make_random_proposer_graph(std::mt19937& random);

/// A verifier's graph: a chain of convolutions with any kernel, stride and padding that ends in one position.
nn::Graph make_random_patch_graph(std::mt19937& random);

/// A back end may report this for a hidden value that no output depends on.
inline constexpr int32_t kNotComputed = std::numeric_limits<int32_t>::min();

/// Has the signature of `reference::run_graph`. Tensor 0 of the result is ignored.
using RunGraph = std::function<std::vector<reference::Tensor>(const nn::Graph& graph, Size input_size,
                                                              std::span<const uint8_t> input)>;

/// Runs the graph on a random input. A failure names the first node and position that differ.
void check_tensors_against_reference(const RunGraph& run, const nn::Graph& graph, Size input_size,
                                     std::mt19937& random);

/// `check_tensors_against_reference` on `count` graphs, with consecutive seeds from `first_seed`.
void check_random_proposer_graphs(const RunGraph& run, unsigned first_seed, int count);
void check_random_patch_graphs(const RunGraph& run, unsigned first_seed, int count);

}  // namespace detect::test
