#include "cl/cascade/cascade_proposer.hpp"

#include <algorithm>

namespace detect::opencl {

CascadeProposer::CascadeProposer(const Context& context, const Program& shared_program, const Tuning& tuning,
                                 const std::map<int, DeviceCascade>& cascades, const DevicePyramid& pyramid,
                                 TimedQueue& queue)
    : tuning_(tuning),
      cascades_(cascades),
      pyramid_(pyramid),
      queue_(queue),
      shared_group_size_(shared_program.group_size),
      resample_(shared_program.handle, "resample_levels"),
      collect_(shared_program.handle, "collect_hits"),
      levels_(context),
      tables_(context),
      masks_(context) {
  for (const auto& [index, cascade] : cascades)
    scan_kernels_.try_emplace(index, cascade.program.handle, "scan_tiles");
}

void CascadeProposer::enqueue_scans(const ScanLayout& scans, HitList& hits) {
  levels_.reserve(scans.level_bytes);
  masks_.reserve(scans.mask_bytes);
  for (const LevelSet& set : scans.sets) {
    if (&set != scans.sets.data()) hits.check_count();
    set_arguments(resample_, pyramid_.get_upload(), set.resampling.table, pyramid_.get_planes(),
                  levels_.get());
    queue_.launch(resample_, set.resampling.group_count, shared_group_size_, &search::Phases::pyramid);
    for (const auto& [index, cascade] : cascades_) {
      if (set.scans[index].group_count > 0)
        enqueue_scan(cascade, scan_kernels_.at(index), set.scans[index], hits);
    }
  }
}

void CascadeProposer::enqueue_scan(const DeviceCascade& cascade, cl::Kernel& kernel, const JobLaunch& launch,
                                   const HitList& hits) {
  const Tile& tile = cascade.tile;
  int max_tile_count = std::min(launch.group_count, tuning_.max_tiles_per_launch);
  if (tile.has_global_tables) {
    max_tile_count =
        static_cast<int>(std::clamp<size_t>(tuning_.work_bytes / tile.get_table_bytes(), 1, max_tile_count));
    tables_.reserve(max_tile_count * tile.get_table_bytes());
  }
  for (int first = 0; first < launch.group_count; first += max_tile_count) {
    const auto bind_arguments = [&](const auto& tables) {
      set_arguments(kernel, pyramid_.get_upload(), launch.table, first, levels_.get(), tile.shape,
                    cascade.stages, cascade.nodes, tables, cl::Local(tile.get_queue_bytes()), masks_.get());
    };
    tile.has_global_tables ? bind_arguments(tables_.get())
                           : bind_arguments(cl::Local(tile.get_table_bytes()));
    queue_.launch(kernel, std::min(max_tile_count, launch.group_count - first), cascade.program.group_size,
                  &search::Phases::cascade);
  }
  set_arguments(collect_, pyramid_.get_upload(), launch.table, launch.group_count, tile.shape, masks_.get(),
                hits.buffer(), hits.capacity());
  const size_t row_count = size_t{1} * launch.group_count * tile.shape.tile_row_count;
  queue_.launch(collect_, divide_up(row_count, shared_group_size_), shared_group_size_,
                &search::Phases::read_back);
}

}  // namespace detect::opencl
