#include "cl/pyramid/device_pyramid.hpp"

namespace detect::opencl {

DevicePyramid::DevicePyramid(const Context& context, const Program& program, const Tuning& tuning,
                             const PinnedPool& pinned, ThreadPool& pool, TimedQueue& queue)
    : queue_(queue),
      group_size_(program.group_size),
      rotate_(program.handle, "rotate_plane"),
      halve_(program.handle, "halve_plane"),
      uploader_(context, tuning, pinned, pool, queue),
      planes_(context) {}

void DevicePyramid::enqueue_octaves(const PyramidLayout& pyramid, bool uploads_tables) {
  planes_.reserve(pyramid.plane_bytes);
  uploader_.upload(pyramid, uploads_tables);
  const auto enqueue = [&](cl::Kernel& kernel, const JobLaunch& launch) {
    if (launch.group_count == 0) return;
    set_arguments(kernel, get_upload(), launch.table, get_planes());
    queue_.launch(kernel, launch.group_count, group_size_, &search::Phases::pyramid);
  };
  enqueue(rotate_, pyramid.rotation);
  for (const JobLaunch& launch : pyramid.halvings) enqueue(halve_, launch);
}

}  // namespace detect::opencl
