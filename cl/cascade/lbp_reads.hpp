// An LBP grid can be read from any of its corners, by rows or by columns, if its subset is permuted to match.
// That lets the reads of neighboring work-items avoid bank conflicts.
#pragma once

#include <span>

#include "cl/cascade/tile.hpp"

namespace detect::opencl {

/// An LBP node as `lbp_goes_left` takes it.
struct LbpReads {
  static constexpr int kStepCount = 16;

  LbpReads(const cascade::Node& node, const Tile& tile);
  int get_offset(int step) const { return rows[step / 4] + columns[step % 4]; }

  // The offsets of the grid's two sets of four lines.
  std::array<int, 4> columns{};
  std::array<int, 4> rows{};
  std::array<uint32_t, 8> subset{};
};

/// For `nodes` that neighboring work-items evaluate in lockstep, all at one window: gives each the symmetry
/// with the fewest bank conflicts.
void minimize_bank_conflicts(std::span<LbpReads> nodes);

}  // namespace detect::opencl
