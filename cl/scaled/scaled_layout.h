// What the host and the kernels of the scaled-classifier search exchange. It is both C++ and OpenCL C.

#ifndef __OPENCL_VERSION__
#pragma once
namespace detect::scaled_layout {
#endif

/// A work-group scans a tile of this many windows each way: one bit of a uint for each in a row.
enum { kTileSize = 32, kTileWindows = kTileSize * kTileSize };

/// A work-group sums along this many columns or diagonals.
enum { kLinesPerGroup = 16 };

/// A node as the cascade has it. The root of tree t is node t; other nodes follow all roots.
struct SourceNode {
  int rects[3][4];
  float weights[3];
  float threshold;
  float leaves[2];
  int tilted;
};

/// The size of a node at one factor, which only kernels read and write.
enum { kScaledNodeBytes = 64 };

/// See cascade::FixedStage.
struct StageThresholds {
  int first_tree;
  int end_tree;
  int fail_below;
  int pass_from;
  float threshold;
};

/// One scan; see search::Scaling.
struct FactorJob {
  int scan_index;
  int first_tile;
  int column_count;
  int row_count;
  int lengths;  ///< The offset of the table in the upload, in ints.
  int origins;
  int inner[4];
};

/// The scans of one launch, which have one image and one cascade.
struct FactorSet {
  int jobs;  ///< Their offset in the upload, in ints.
  int job_count;
  int tile_count;
  int node_count;
  int stage_count;
  int stride;        ///< Of the tables.
  int tilted_table;  ///< Its offset from the upright one.
};

#ifndef __OPENCL_VERSION__
}  // namespace detect::scaled_layout
#endif
