#pragma once

#include <string>

#include "cl/cascade/tile.hpp"

namespace detect::opencl {

/// The source of the `scan_tiles` kernel, with as many first stages of `cascade` generated as `tuning`
/// allows. Only numbers are taken from the cascade, so no user text reaches the compiler.
std::string generate_scan_source(const cascade::Cascade& cascade, const Tile& tile, const Tuning& tuning,
                                 bool has_ptx);

/// That kernel's GENERATED_STAGES.
int count_generated_stages(const cascade::Cascade& cascade, const Tile& tile, const Tuning& tuning);

/// That kernel's CORNER_READS, or 0 if it takes Haar features as rectangles.
int count_reads_per_node(const cascade::Cascade& cascade, const Tile& tile, const Tuning& tuning);

/// A Haar threshold that decides the same on a device that flushes subnormal floats to zero.
float to_normal_threshold(float threshold);

}  // namespace detect::opencl
