// Splits a level that is too large for the buffer of tensors. It needs no OpenCL.
#pragma once

#include "core/nn/graph.hpp"

namespace detect::opencl {

/// A part of a level that runs as if it were a whole one. All coordinates are multiples of `kDenseAlignment`.
struct LevelTile {
  Rect region;  ///< `core` and the halo around it, within the level.
  Rect core;    ///< The pixels whose cells have the same outputs as in the whole level.
};

/// How many pixels beyond a tile's core its cells depend on, rounded up to `kDenseAlignment`.
int compute_tile_halo(const nn::Graph& graph);

/// Tiles whose cores partition a level of `size`. None has more than `max_area` pixels, unless its core would
/// then be narrower than `halo`.
std::vector<LevelTile> split_level(Size size, int halo, int64_t max_area);

}  // namespace detect::opencl
