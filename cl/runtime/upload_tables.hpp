// The tables that follow the images in an upload: jobs, taps and descriptors that kernels read.
#pragma once

#include <limits>
#include <vector>

#include "cl/runtime/layout.h"
#include "core/base/error.hpp"
#include "core/geometry/geometry.hpp"

namespace detect::opencl {

/// Sufficient for the widest load that a kernel makes.
inline constexpr size_t kBufferAlignment = 16;

/// Kernels address their buffers with ints.
inline int to_checked_offset(size_t offset) {
  if (offset > std::numeric_limits<int>::max())
    throw DoesNotFit("the image needs more than 2 GiB of device memory in one piece; use --device cpu");
  return static_cast<int>(offset);
}

/// Grows `buffer_size` by an aligned range of `byte_count` bytes, and returns the offset of that.
inline int allocate_range(size_t& buffer_size, size_t byte_count) {
  const size_t offset = buffer_size;
  buffer_size = to_checked_offset(round_up(offset + byte_count, kBufferAlignment));
  return static_cast<int>(offset);
}

/// The jobs of one kernel launch, each with a range of work-groups.
template <class Job>
struct JobList {
  std::vector<Job> jobs;
  std::vector<int> job_indices;  ///< By work-group.

  void add(Job job, int group_count) {
    job.first_group = static_cast<int>(job_indices.size());
    job_indices.insert(job_indices.end(), group_count, static_cast<int>(jobs.size()));
    jobs.push_back(job);
  }
};

/// A stored `JobList`.
struct JobLaunch {
  layout::JobTable table{};
  int group_count = 0;
};

struct UploadTables {
  size_t offset = 0;  ///< Of the first table in the upload. It must be final before `store` is called.
  std::vector<uint8_t> bytes;

  size_t get_upload_size() const { return offset + bytes.size(); }

  /// Appends `items`, padded with zeros, and returns their offset in the upload.
  template <class Item>
  int store(const std::vector<Item>& items) {
    const int item_offset = to_checked_offset(get_upload_size());
    const auto* first = reinterpret_cast<const uint8_t*>(items.data());
    bytes.insert(bytes.end(), first, first + items.size() * sizeof(Item));
    bytes.resize(round_up(bytes.size(), kBufferAlignment));
    return item_offset;
  }

  /// Stores the jobs, and clears `list`.
  template <class Job>
  JobLaunch store(JobList<Job>& list) {
    const JobLaunch launch = {{store(list.jobs), store(list.job_indices)},
                              static_cast<int>(list.job_indices.size())};
    list = {};
    return launch;
  }
};

}  // namespace detect::opencl
