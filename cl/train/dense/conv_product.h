// A convolution as a matrix product whose left operand is gathered from a tensor (an implicit GEMM).
// This file is both C++ and OpenCL C.
#ifndef __OPENCL_VERSION__
#pragma once
namespace detect::opencl::training {
#endif

enum {
  kChunkSize = 8,     ///< Channels in a chunk, the unit in which tensors are read.
  kWarpSize = 32,     ///< Work-items that share a tensor-core instruction.
  kTileSize = 16,     ///< Rows, and depth, of a tensor-core instruction.
  kStepChunks = 4,    ///< Chunks of a row that a warp reads at once.
  kBlockChunks = 8,   ///< Chunks whose weight gradients a warp computes.
  kItemRowCount = 4,  ///< Rows that a work-item of the general kernel computes.
};

/// Tensors are square, and stored by sample, row, column and channel. After its values, a tensor has one
/// chunk of zeros, which stands for the padding, and one of ones, whose weight gradient is that of the bias.
///
/// The left matrix has a row for each position (x, y) of a grid, in each sample. That row holds the source's
/// channels at the `tap_count` x `tap_count` positions from `(x, y) * stride + origin` on. The row of the
/// product holds the destination's channels at the `upscale` x `upscale` positions from `(x, y) * upscale`
/// on.
struct ConvProduct {
  int batch_size;
  int source_size;
  int source_channel_count;
  int grid_size;
  int stride;
  int origin;
  int tap_count;
  int upscale;
  int destination_channel_count;
};

/// What is done with the sums of a product.
enum ConvEpilogue {
  kEpilogueActivation,   ///< Adds the bias, applies the ReLU and the quantization.
  kEpilogueHead,         ///< Adds the bias, and stores 32-bit floats.
  kEpilogueGradient,     ///< Applies the derivative of the destination's activation.
  kEpilogueAddGradient,  ///< The same, and adds to the destination.
};

static inline int get_row_count(struct ConvProduct product) {
  return product.batch_size * product.grid_size * product.grid_size;
}

static inline int get_column_count(struct ConvProduct product) {
  return product.upscale * product.upscale * product.destination_channel_count;
}

/// The chunks in a row of the left matrix.
static inline int get_chunk_count(struct ConvProduct product) {
  return product.tap_count * product.tap_count * product.source_channel_count / kChunkSize;
}

/// The index of the source's chunk of zeros. That of ones follows it.
static inline int get_zero_chunk(struct ConvProduct product) {
  return product.batch_size * product.source_size * product.source_size *
         (product.source_channel_count / kChunkSize);
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::opencl::training
#endif
