// Weights in the order in which the CPU and OpenCL back ends read them. A quad is four consecutive input
// channels of one position: four bytes, which are one operand of a byte dot product.
#pragma once

#include <array>
#include <vector>

#include "core/nn/graph.hpp"

namespace detect::nn {

/// One 32-bit word for each output channel of a block: its bias, or its weights for one quad.
struct alignas(64) PackedRow {
  std::array<int32_t, kChannelBlock> words{};
};

/// Appends, for each block of `kChannelBlock` output channels, a row of biases and then a row of weights for
/// each quad under the kernel, by row, column and channel. The last block is padded with zeros.
void append_packed_rows(const Conv& conv, std::vector<PackedRow>& rows);

/// An unpadded convolution on a square input.
struct PackedLayer {
  int input_size = 0;
  int output_size = 0;
  int kernel_size = 0;
  int stride = 0;
  int quad_count = 0;   ///< At each position of the input.
  int block_count = 0;  ///< Of `kChannelBlock` output channels.
  int shift = 0;
  int first_row = 0;  ///< An index in `PackedNetwork::rows`.

  int rows_per_block() const { return 1 + kernel_size * kernel_size * quad_count; }
};

/// The graph of a cascade's verifier stage.
struct PackedNetwork {
  explicit PackedNetwork(const Graph& graph);

  std::vector<PackedLayer> layers;
  std::vector<PackedRow> rows;
  /// The sizes of two buffers that the layers write alternately. The first holds the input.
  std::array<int, 2> buffer_bytes{};
};

}  // namespace detect::nn
