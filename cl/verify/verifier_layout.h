// What the host and the verifier's kernels exchange. See layout.h, which comes before it.

#ifndef __OPENCL_VERSION__
#pragma once
#include "cl/runtime/layout.h"
#define STRUCT(name) struct name
namespace detect::opencl::layout {
#endif

/// See search::Candidate.
STRUCT(Candidate) {
  WindowHit window;
  int logit;
  int neighbor_count;
  int x;
  int y;
  int width;
  int height;
};

/// What the verifier needs of a scan. See search::AnchorGrid.
STRUCT(VerifiedScan) {
  Int64 first_x;
  Int64 first_y;
  Int64 pitch;
  int width;
  int height;
  int model_index;  ///< -1 if the scan is not verified.
  int octaves;      ///< The byte offset of the search's `Octave`s in the upload.
  int octave_count;
  int first_cell;  ///< Of those for this search and model.
};

/// See search::kMinCellBits.
STRUCT(GridCell) {
  int max_rank;  ///< The bits of an unsigned rank.
  int neighbor_count;
};

/// The word offsets of a list's length and of its candidates, in the verifier's buffer.
STRUCT(CandidateList) {
  int count;
  int entries;
};

/// See model::VerifierStage. The buffers' sizes are in words.
STRUCT(NetworkInfo) {
  int patch_size;
  int context;
  int threshold;
  int score_carry;
  int layer_count;
  int first_buffer_size;
  int second_buffer_size;
};

/// See nn::PackedLayer.
STRUCT(LayerInfo) {
  int input_size;
  int output_size;
  int kernel_size;
  int stride;
  int quad_count;
  int block_count;
  int shift;
  int first_row;
  int positions_per_item;  ///< How many positions a work-item computes at once.
};

enum { kMaxItemPositions = 4 };

#ifndef __OPENCL_VERSION__
static_assert(sizeof(VerifiedScan) == 48, "no padding");
}  // namespace detect::opencl::layout
#undef STRUCT
#endif
