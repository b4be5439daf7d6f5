#pragma once

#include "cl/runtime/layout.h"
#include "cl/runtime/tuning.hpp"
#include "core/cascade/cascade.hpp"

namespace detect::opencl {

/// The part of a level that one work-group scans, and how its tables are laid out. See tables.cl.
struct Tile {
  /// The largest tile whose tables fit in local memory, or else one with its tables in global memory.
  static Tile choose(const cascade::Cascade& cascade, const DeviceLimits& limits, const Tuning& tuning);

  layout::TileShape shape{};
  bool has_global_tables = false;

  /// The offset of a corner's entry from its window's.
  int get_offset(cascade::Corner corner, bool tilted = false) const;
  size_t get_table_bytes() const;
  size_t get_queue_bytes() const;
};

}  // namespace detect::opencl
