// Where the images of a submission and their octaves are on the device. It needs no OpenCL.
#pragma once

#include <array>
#include <span>

#include "cl/runtime/upload_tables.hpp"
#include "core/search/backend.hpp"

namespace detect::opencl {

/// The octaves of one plane. There are none if the plan does not read it.
using OctavePlanes = std::vector<layout::Plane>;

struct PyramidLayout {
  PyramidLayout() = default;
  /// Takes searches from the front of `searches`: as many as `work_bytes` allows, and at least one.
  PyramidLayout(std::span<const search::Search> searches, size_t work_bytes);

  /// Stores a `layout::Octave` for each of `planes`, and returns their offset.
  int store_octaves(const OctavePlanes& planes);

  struct UploadedPlane {
    ImageView pixels;
    size_t offset = 0;
  };
  /// The upload is these, without gaps between rows, and then the tables. An image's order is luma, Cb, Cr.
  std::vector<UploadedPlane> uploaded_planes;
  /// The proposers and the verifiers append theirs.
  UploadTables tables;

  /// For each search that was taken: luma, Cb and Cr.
  std::vector<std::array<OctavePlanes, 3>> search_octaves;
  JobLaunch rotation;
  std::vector<JobLaunch> halvings;  ///< By the octave that they read.
  size_t plane_bytes = 0;           ///< Of the planes that the device computes.
};

inline std::array<ImageView, 3> get_planes(const InputImage& image) {
  return {image.luma, image.cb, image.cr};
}

/// The work-groups of a kernel of pyramid.cl.
inline int count_plane_blocks(const layout::Plane& plane, int block_width) {
  return divide_up(plane.width, block_width) * divide_up<int>(plane.height, layout::kBlockHeight);
}

}  // namespace detect::opencl
