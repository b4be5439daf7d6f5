// What the host and the kernels of an `nn::Graph` exchange. See layout.h, which comes before it.

#ifndef __OPENCL_VERSION__
#pragma once
#include "cl/runtime/layout.h"
#define STRUCT(name) struct name
namespace detect::opencl::layout {
#endif

enum {
  kConvBlock = 16,            ///< Output channels are computed in blocks of this many.
  kGeneralTilePositions = 2,  ///< The output positions of a work-item in int8_conv_general.cl.
  kWarpSize = 32,
  kMmaRows = 16,        ///< The output positions of one tensor-core instruction.
  kMmaDepth = 32,       ///< The products that it adds to each sum.
  kMaxMmaRowTiles = 2,  ///< A warp's positions, in `kMmaRows`.
  kMaxMmaBlocks = 3,    ///< Its channels, in `kConvBlock`s.
  kMaxPrefetchSteps = 12,
};

/// A tensor in a buffer, by row, column and channel.
STRUCT(TensorView) {
  int offset;  ///< In bytes.
  int width;
  int height;
};

/// The part of an `nn::Conv` that a specialized kernel has as constants.
STRUCT(ConvShape) {
  int kernel_size;
  int stride;
  int padding;
  int padding_value;
  int input_channel_count;
  int output_channel_count;  ///< As stored: a multiple of 4.
  int is_output;             ///< Whether its values are 32-bit and not clamped.
  // The output is computed in tiles of `tile_position_count` positions and `tile_block_count` blocks of
  // channels.
  int tile_position_count;
  int tile_block_count;
  int tile_item_count;      ///< The work-items that share a tile.
  int prefetch_step_count;  ///< For how many instructions along the depth a warp loads its operands at once.
};

/// The offsets are in units of 16 bytes, in the graph's buffer of parameters.
STRUCT(ConvParameters) {
  int shift;
  int biases;
  int weights;
};

enum { kUpsampleAddCase = -1 };

STRUCT(NodeInfo) {
  int case_index;   ///< The code that runs it in graph_nodes.cl.
  ConvShape shape;  ///< An `UpsampleAdd` has only its `output_channel_count`.
  ConvParameters parameters;
};

/// One node of a graph on one input.
STRUCT(NodeJob) {
  int first_group;
  int earlier_group_count;  ///< The work-groups of earlier nodes in the same launch.
  NodeInfo node;
  TensorView input;
  TensorView coarse_input;  ///< The second input of an `UpsampleAdd`.
  TensorView output;
};

/// See ordered_groups.cl. The two are in different cache lines.
STRUCT(GroupCounters) {
  int started_count;
  int padding[63];
  int finished_count;
};

static inline int count_conv_blocks(ConvShape shape) {
  return (shape.output_channel_count + kConvBlock - 1) / kConvBlock;
}

static inline int count_conv_items(ConvShape shape, TensorView output) {
  return (output.width * output.height + shape.tile_position_count - 1) / shape.tile_position_count *
         (count_conv_blocks(shape) / shape.tile_block_count) * shape.tile_item_count;
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::opencl::layout
#undef STRUCT
#endif
