// The structs that the host and the detector's kernels share. This file is both C++ and OpenCL C, so there is
// one layout: every field is an int or a float, except the Int64 ones, which come first.

#ifdef __OPENCL_VERSION__
typedef long Int64;
#define STRUCT(name)        \
  typedef struct name name; \
  struct name
#else
#pragma once
#include <cstdint>
#define STRUCT(name) struct name
namespace detect::opencl::layout {
using Int64 = int64_t;
#endif

/// The pyramid's kernels give each work-group a block of this many pixels.
enum { kBlockWidth = 128, kHalfBlockWidth = 32, kBlockHeight = 32 };

/// An 8-bit image in a buffer.
STRUCT(Plane) {
  int offset;
  int stride;
  int width;
  int height;
  int is_uploaded;  ///< Whether it is in the upload, or was computed on the device.
};

STRUCT(Octave) {
  Plane plane;
  int origin_x;  ///< The pixel of octave 0 on which its first one is centered.
  int origin_y;
};

/// The byte offsets in the upload of a launch's jobs, and of the job index of each work-group.
STRUCT(JobTable) {
  int jobs_offset;
  int job_indices_offset;
};

/// See search::RotationTransform.
STRUCT(RotationJob) {
  Int64 x0;
  Int64 y0;
  int cos;
  int sin;
  int margin;
  int first_group;
  Plane source;
  Plane target;
};

STRUCT(HalfJob) {
  int first_group;
  Plane source;
  Plane target;
};

/// Computes a band of rows of one level.
STRUCT(ResampleJob) {
  int first_group;
  int columns;  ///< The byte offset of the taps in the upload.
  int rows;
  Plane source;
  Plane target;
};

/// Windows on every second row of a band. A scan with step 1 takes two such jobs, one pixel apart.
STRUCT(ScanJob) {
  int first_group;
  int scan_index;
  int step;
  int first_row;  ///< In the scan's grid.
  int column_count;
  int row_count;
  int tiles_per_row;
  int skipped_stage_count;
  Plane pixels;
};

/// A cascade and the tile that a work-group scans with it.
STRUCT(TileShape) {
  Int64 min_contrast;
  int is_lbp;
  int has_tilted;
  int window_width;
  int window_height;
  int stage_count;
  int node_count;
  int tile_width;      ///< In pixels, at most 64: one bit for each window of a row.
  int tile_row_count;  ///< Of windows; a power of two.
  int pitch;           ///< Entries in a table's row. It is odd, so that rows start in different memory banks.
  int half_row_count;  ///< A table has its even rows first, then as many odd ones.
};

enum { kMaxTileRows = 32, kMaxTileWidth = 64 };

/// See cascade::FixedStage.
STRUCT(StageInfo) {
  int first_tree;
  int end_tree;
  int fail_below;
  int pass_from;
  float threshold;
};

/// A node is four words in each of these arrays. The root of tree t is node t; other nodes follow all roots.
enum {
  kLinks,    ///< The fixed-point leaves to the left and right, then the nodes there, or 0.
  kLeaves,   ///< The same leaves as floats.
  kFirst,    ///< Haar: the corners of the first rectangle. LBP: one set of the grid's lines.
  kSecond,   ///< Haar: those of the second. LBP: the other.
  kThird,    ///< Haar: those of the third. LBP: with the next array, each subset, last word first.
  kWeights,  ///< Haar: the three weights and the threshold.
  kNodeParts
};

/// Where a program has CORNER_READS, the first words of kFirst to kThird are those instead: a byte offset in
/// this many bits, and a weight above it. The last three repeat the threshold and the fixed-point leaves, so
/// that a stump takes only three loads.
enum { kOffsetBits = 20, kMaxCornerReads = 9 };

/// The results of the windows in one row of a tile, a bit for each.
STRUCT(RowMasks) {
  Int64 early_rejects;  ///< Not flat, and failed the first stage.
  Int64 passed;
};

STRUCT(WindowHit) {
  int scan_index;
  int y;
  int x;
};

#ifndef __OPENCL_VERSION__
static_assert(sizeof(RotationJob) == 72 && sizeof(TileShape) == 48 && sizeof(RowMasks) == 16, "no padding");
}  // namespace detect::opencl::layout
#undef STRUCT
#endif
