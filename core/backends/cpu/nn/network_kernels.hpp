// The vector code of the networks. network_kernels.cpp compiles it once for each instruction set.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/image/input_image.hpp"
#include "core/nn/packed.hpp"

namespace detect::cpu {

/// Without VNNI, a block's quads are divided into runs whose products can be summed in 16 bits for any input,
/// which saves a third of the instructions. Runs are long because trained weights are mostly small.
struct RunList {
  std::vector<int> ends;  ///< The index of the quad after each run.
  /// Two 16-bit sums for each channel, such that a run's lowest possible result is the lowest 16-bit value.
  std::vector<nn::PackedRow> initial_sums;
};

struct CompiledConv {
  const nn::Conv* source = nullptr;
  bool is_output = false;  ///< Whether it writes 32-bit values.
  std::vector<nn::PackedRow> rows;
  std::vector<RunList> runs;  ///< By block of output channels.

  int rows_per_block() const { return 1 + source->fan_in() / 4; }
};

/// The width and height of the outputs that `NetworkKernels::convolve_winograd` computes together.
inline constexpr int kWinogradTileSize = 4;

/// One position of a convolution's output, or the top-left one of a tile.
struct ConvPosition {
  const uint8_t* input;  ///< The top-left position under the kernel.
  uint8_t* output;       ///< It has room for whole blocks of channels.
};

/// Scratch memory of `NetworkKernels::compute_dense_input`.
struct DenseInputScratch {
  std::vector<uint16_t> values;
  std::vector<uint8_t> luma;
};

struct NetworkKernels {
  /// For the best instruction set of this processor; nothing if it has no supported vector unit.
  static std::optional<NetworkKernels> select();

  /// The number of positions that share each load of weights.
  int group_size;
  bool has_vnni;
  /// `block` has the rows of one block. The runs' initial sums are subtracted from its biases.
  RunList (*divide_into_runs)(std::span<nn::PackedRow> block);
  /// `quad_offsets` are the byte offsets of the quads under the kernel from `ConvPosition::input`. The number
  /// of `positions` is a multiple of `group_size`.
  void (*convolve)(const CompiledConv& conv, const int* quad_offsets,
                   std::span<const ConvPosition> positions);
  /// For a 3x3 convolution with stride 1. The rows are by block, point of the transform, and pair of
  /// channels.
  std::vector<nn::PackedRow> (*compute_winograd_weights)(const CompiledConv& conv);
  /// The pitches are those of the tensors' rows, in bytes.
  void (*convolve_winograd)(const CompiledConv& conv, std::span<const nn::PackedRow> weights,
                            std::span<const ConvPosition> tiles, ptrdiff_t input_pitch,
                            ptrdiff_t output_pitch, std::vector<nn::PackedRow>& scratch);
  /// One row of `nn::UpsampleAdd`, from column `first_column` on. The pointers are to that column's data.
  void (*upsample_add)(const uint8_t* fine, const uint8_t* coarse, int first_column, int width,
                       int channel_count, uint8_t* output);
  /// Writes the positions `region` of the input tensor of `level`, whose sides are multiples of
  /// `kDenseAlignment`.
  void (*compute_dense_input)(const InputImage& level, const Rect& region, View<uint8_t> output,
                              DenseInputScratch& scratch);
};

}  // namespace detect::cpu
