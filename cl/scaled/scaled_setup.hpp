#pragma once

#include <span>

#include "cl/runtime/context.hpp"
#include "cl/runtime/tuning.hpp"
#include "core/cascade/cascade.hpp"

namespace detect::opencl {

/// A cascade on the device, at no factor yet; see scaled_layout.h.
struct UnscaledCascade {
  UnscaledCascade(const Context& context, const cascade::Cascade& cascade);

  int stage_count = 0;
  int node_count = 0;
  bool tilted = false;
  cl::Buffer stages, nodes, links;
};

/// What the streams share for scaled plans. It is immutable once it is built.
struct ScaledSetup {
  /// Throws `device_failed` on a device without doubles.
  ScaledSetup(Context& device_context, std::span<const model::Model> models, const Tuning& device_tuning);

  /// The one for `Plan::wide_sums` is compiled on first use.
  Program get_program(bool wide_sums) const;

  Context& context;
  const Tuning& tuning;
  std::map<int, UnscaledCascade> cascades;  ///< By model index.
};

}  // namespace detect::opencl
