// The levels of a submission and the cascades' scans of them. It needs no OpenCL.
#pragma once

#include "cl/cascade/tile.hpp"
#include "cl/pyramid/pyramid_layout.hpp"

namespace detect::opencl {

/// As many bands of levels as the bounded buffer holds, and the scans of them.
struct LevelSet {
  JobLaunch resampling;
  std::vector<JobLaunch> scans;  ///< By model.
};

struct ScanLayout {
  ScanLayout() = default;
  /// `searches` are those that `pyramid` has taken, and `tiles` are by model.
  ScanLayout(std::span<const search::Search> searches, std::span<const Tile> tiles, size_t work_bytes,
             PyramidLayout& pyramid);

  std::vector<LevelSet> sets;
  bool has_unverified_scans = false;
  size_t level_bytes = 0;
  size_t mask_bytes = 0;
};

}  // namespace detect::opencl
