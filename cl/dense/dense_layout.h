// What the host and the kernels of a dense model exchange. See layout.h, which comes before it.

#ifndef __OPENCL_VERSION__
#pragma once
#include "cl/nn/graph_layout.h"
#define STRUCT(name) struct name
namespace detect::opencl::layout {
#endif

/// A plane of a level, as the input kernels read it.
STRUCT(LevelPlane) {
  Plane octave;  ///< Its width is 0 for the chroma of a gray image.
  int columns;   ///< The offset of the taps in the upload, or -1 for the octave's own pixels.
  int rows;
};

/// Computes the network input of one tile of a level, with a work-group for each 32x32 pixels.
STRUCT(InputJob) {
  int first_group;
  int x;  ///< The tile's origin in the level, in pixels.
  int y;
  int cell_sums;  ///< The offset in the buffer of tensors of an int for each cell: luma, then deviations.
  TensorView input;
  LevelPlane planes[3];
};

/// Decodes one output tensor of one tile. See search::DenseScan and search::OutputLayout.
STRUCT(DecodeJob) {
  Int64 origin_x;
  Int64 origin_y;
  Int64 step_x;
  Int64 step_y;
  Int64 min_area;
  Int64 max_area;
  int first_group;
  int search_index;
  int scan_index;
  int level_width;
  int level_height;
  int first_row;  ///< See search::OutputCell.
  int stride;
  int channel_count;
  int box_channel;
  int class_channel;
  int class_count;
  int keypoint_channel;
  // In cells of the level: the tensor's origin, and the region of it that is not the tile's halo.
  int tensor_column;
  int tensor_row;
  int column;
  int row;
  int column_count;
  int row_count;
  TensorView output;
  int unused;
};

/// What suppression and the verifier need of a search.
STRUCT(DenseSearchInfo) {
  int keeps_raw_proposals;
  int octave_count;
  int octaves[3];  ///< The offset in the upload of each plane's `Octave`s, or -1 if the image is gray.
};

/// See search::DenseCandidate. Its keypoints follow it, and in a result the verifier's outputs follow those.
STRUCT(DenseBox) {
  int x;
  int y;
  int width;
  int height;
  int logit;
  int class_index;
  int search_index;
  int link;  ///< In a proposal, 1 + the index of the next in its chain, or 0. In a result, its neighbor
             ///< count.
  int scan_index;
  int row;
  int column;
};

/// The counts go on past the capacities, which tells the host what a second run needs.
STRUCT(DenseCounts) {
  int proposal_count;
  int result_count;
  int verified_count;
};

/// The arrays in the buffer of a model's lists. Offsets and sizes are in words. The buffer begins with the
/// heads of the hash table's chains.
STRUCT(DenseLists) {
  int chain_count;  ///< A power of two.
  int counts;
  int results;
  int result_size;
  int result_capacity;
  int proposals;
  int proposal_size;
  int proposal_capacity;
  int verified_indices;  ///< Of the results that the verifier gets.
  int keypoint_count;
};

/// See model::DenseProposer.
STRUCT(DenseThresholds) {
  int min_proposal_logit;
  int min_verified_logit;
};

/// See model::VerifierStage.
STRUCT(ColorVerifierInfo) {
  int patch_size;
  int context;
  int layer_count;
  int output_count;
  int output_offset;  ///< Of the last tensor among a work-group's. The first is at 0.
  int tensor_bytes;   ///< Of all the tensors of a work-group.
};

STRUCT(ColorVerifierLayer) {
  ConvShape shape;
  ConvParameters parameters;
  TensorView input;
  TensorView output;
};

#ifndef __OPENCL_VERSION__
static_assert(sizeof(DecodeJob) == 136, "no padding");
}  // namespace detect::opencl::layout
#undef STRUCT
#endif
