// The jobs of one dense model in a submission.
#pragma once

#include "cl/dense/device_dense_model.hpp"
#include "cl/pyramid/pyramid_layout.hpp"

namespace detect::opencl {

/// As many tiles of levels as the bounded buffer of tensors holds. They share each launch.
struct TileSet {
  JobLaunch input;
  std::vector<JobLaunch> graph;
  JobLaunch decoding;
};

struct DenseScanLayout {
  DenseScanLayout() = default;
  /// Of the scans with `model_index`, in the `searches` that `pyramid` has taken.
  DenseScanLayout(std::span<const search::Search> searches, const DeviceDenseModel& model, int model_index,
                  size_t work_bytes, PyramidLayout& pyramid);

  std::vector<TileSet> sets;
  size_t tensor_bytes = 0;
  int searches_offset = 0;  ///< Of a `layout::DenseSearchInfo` for each search, in the upload.
};

}  // namespace detect::opencl
