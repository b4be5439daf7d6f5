#pragma once

#include <algorithm>
#include <cstddef>

#include "cl/runtime/devices.hpp"
#include "core/model/model.hpp"

namespace detect::opencl {

/// Parameters that change the speed of the OpenCL back end, and never its results.
struct Tuning {
  static Tuning for_device(const Device& device);
  Tuning adjust_for_cascade(const model::Model& model) const;

  int group_size = 256;
  int tile_width = 64;  ///< The largest tile to try; see `layout::TileShape`.
  int tile_row_count = 32;
  /// How many table reads of the first stages are generated as source. With 0, all cascades share one
  /// program, and so do all stages of their verifiers.
  int generated_read_count = 0;
  /// Without a limit, a compiler uses so many registers for those stages that occupancy drops.
  int max_haar_registers = 64;
  int max_lbp_registers = 48;
  int short_queue_length = 48;    ///< Up to this many surviving windows share one subqueue; see queue.cl.
  int verifier_group_size = 512;  ///< For the largest networks.
  size_t staging_chunk_bytes = 4 << 20;     ///< Pageable memory is staged in chunks of about this size.
  size_t min_bytes_per_thread = 256 << 10;  ///< A smaller copy is not worth waking a thread.
  size_t min_pinned_bytes = 768 << 10;      ///< Smaller planes are staged, so that they share one transfer.
  /// A larger image is left for the driver to copy, unless it has gaps between its rows.
  size_t max_pinned_bytes = 32 << 20;
  size_t pinned_pool_bytes = 256 << 20;
  /// A set of levels, tiles or factors ends at this size, and a submission at this size or after one search.
  size_t work_bytes = 64 << 20;
  /// Keeps a launch far below the seconds at which a display's watchdog ends it.
  int max_tiles_per_launch = 1024;
  size_t initial_capacity = 1 << 16;  ///< Hits that fit before a list must grow.
  int stream_count = 4;               ///< Submissions in flight at once.
  /// Of those, for scaled plans. One uploads while the other computes; more would only multiply their large
  /// tables.
  int scaled_stream_count = 2;

  // Dense models.
  bool uses_tensor_cores = false;       ///< Each graph then has a program of its own.
  std::string_view mma_emulation;       ///< For tests: the source that replaces int8_mma.cl.
  int mma_operand_register_count = 64;  ///< For the operands that a work-item loads ahead.
  bool orders_work_groups = false;      ///< See ordered_groups.cl.
  int graph_group_size = 128;
  int max_graph_registers = 128;  ///< More would leave none for the work-groups of the next node.
  int graph_warps_per_unit = 6;   ///< See `DeviceGraph`.
  int color_verifier_group_size = 256;
  int color_verifier_min_warps = 8;
  int color_verifier_groups_per_unit = 2;
};

inline Tuning Tuning::for_device(const Device& device) {
  Tuning tuning;
  tuning.generated_read_count = device.is_gpu ? 1500 : 0;  // Much more would overflow the instruction cache.
  tuning.work_bytes = std::min(tuning.work_bytes, device.limits.max_buffer_bytes / 4);
  tuning.max_pinned_bytes = std::min(tuning.max_pinned_bytes, tuning.work_bytes);
  tuning.pinned_pool_bytes = std::min(tuning.pinned_pool_bytes, device.limits.memory_bytes / 16);
  tuning.max_tiles_per_launch = 128 * device.limits.compute_unit_count;
  // Each stream may hold a large image and its levels.
  tuning.stream_count =
      static_cast<int>(std::clamp<size_t>(device.limits.memory_bytes >> 29, 1, tuning.stream_count));
  tuning.orders_work_groups = device.nvidia_compute_capability >= 70;
  tuning.uses_tensor_cores = device.nvidia_compute_capability >= 80 && device.limits.group_size >= 32;

  return tuning;
}

// The stages before a verifier have low thresholds, so many windows reach the later ones, and generating
// those is worthwhile.
inline Tuning Tuning::adjust_for_cascade(const model::Model& model) const {
  Tuning tuning = *this;
  if (model.verified_scan() && model.cascade().kind == cascade::FeatureKind::lbp) {
    tuning.generated_read_count *= 5;
    tuning.max_lbp_registers = 80;
  }
  return tuning;
}

}  // namespace detect::opencl
