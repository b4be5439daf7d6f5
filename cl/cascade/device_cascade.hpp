#pragma once

#include "cl/cascade/tile.hpp"
#include "cl/runtime/context.hpp"

namespace detect::opencl {

/// A cascade as a device holds it: its program and its tables.
struct DeviceCascade {
  DeviceCascade(Context& context, const cascade::Cascade& cascade, const Tuning& tuning);

  Tile tile;
  Program program;
  cl::Buffer stages;
  cl::Buffer nodes;
};

}  // namespace detect::opencl
