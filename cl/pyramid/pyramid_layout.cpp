#include "cl/pyramid/pyramid_layout.hpp"

#include <utility>

#include "core/operators/half.hpp"

namespace detect::opencl {
namespace {

class PyramidLayoutBuilder {
 public:
  explicit PyramidLayoutBuilder(PyramidLayout& pyramid) : pyramid_(pyramid) {}

  void add_search(const search::Search& search) {
    const search::Plan& plan = *search.plan;
    // The passes over one image are consecutive, and share its upload.
    if (search.image != image_) first_uploaded_index_ = pyramid_.uploaded_planes.size();
    image_ = search.image;
    const bool reads_chroma = image_.has_chroma() && !plan.dense_scans.empty();
    std::array<OctavePlanes, 3>& octaves = pyramid_.search_octaves.emplace_back();
    if (!plan.empty()) octaves[0] = add_octaves(upload_plane(0), plan.rotation, plan.octaves.size());
    for (size_t index = 1; reads_chroma && index < octaves.size(); ++index) {
      octaves[index] =
          add_octaves(upload_plane(index), plan.rotation.transform(&search::RotationTransform::to_chroma),
                      plan.octaves.size());
    }
  }

  void store_jobs() {
    pyramid_.rotation = pyramid_.tables.store(rotations_);
    for (JobList<layout::HalfJob>& jobs : halvings_) pyramid_.halvings.push_back(pyramid_.tables.store(jobs));
  }

 private:
  layout::Plane upload_plane(size_t plane_index) {
    const ImageView pixels = get_planes(image_)[plane_index];
    const size_t index = first_uploaded_index_ + plane_index;
    if (index == pyramid_.uploaded_planes.size()) {
      pyramid_.uploaded_planes.emplace_back(pixels,
                                            allocate_range(pyramid_.tables.offset, pixels.size.area()));
    }
    const auto [width, height] = pixels.size;
    return {static_cast<int>(pyramid_.uploaded_planes[index].offset), width, width, height, 1};
  }

  layout::Plane allocate_plane(Size size) {
    const int offset =
        allocate_range(pyramid_.plane_bytes, size_t{1} * size.width * round_up(size.height, 4));
    return {offset, size.width, size.width, size.height, 0};
  }

  OctavePlanes add_octaves(const layout::Plane& image,
                           const std::optional<search::RotationTransform>& rotation, size_t octave_count) {
    OctavePlanes octaves = {rotation ? allocate_plane(rotation->canvas) : image};
    if (rotation) {
      rotations_.add({.x0 = rotation->x0,
                      .y0 = rotation->y0,
                      .cos = static_cast<int>(rotation->cos),
                      .sin = static_cast<int>(rotation->sin),
                      .margin = rotation->margin,
                      .source = image,
                      .target = octaves[0]},
                     count_plane_blocks(octaves[0], layout::kBlockWidth));
    }
    halvings_.resize(std::max(halvings_.size(), octave_count - 1));
    for (size_t k = 1; k < octave_count; ++k) {
      const layout::Plane source = octaves.back();
      octaves.push_back(allocate_plane(operators::half_size({source.width, source.height})));
      halvings_[k - 1].add({.source = source, .target = octaves[k]},
                           count_plane_blocks(octaves[k], layout::kHalfBlockWidth));
    }
    return octaves;
  }

  PyramidLayout& pyramid_;
  InputImage image_;
  size_t first_uploaded_index_ = 0;  ///< Of the planes of `image_`.
  JobList<layout::RotationJob> rotations_;
  std::vector<JobList<layout::HalfJob>> halvings_;
};

}  // namespace

PyramidLayout::PyramidLayout(std::span<const search::Search> searches, size_t work_bytes) {
  PyramidLayoutBuilder builder(*this);
  for (const search::Search& search : searches) {
    const size_t byte_count = tables.offset + plane_bytes + 2 * search.plan->octaves[0].area();
    if (!search_octaves.empty() && byte_count > work_bytes) break;
    builder.add_search(search);
  }
  builder.store_jobs();
}

int PyramidLayout::store_octaves(const OctavePlanes& planes) {
  std::vector<layout::Octave> octaves;
  octaves.reserve(planes.size());
  for (int index = 0; index < std::ssize(planes); ++index) {
    octaves.push_back({planes[index], search::locate_octave(planes[0].width, index).origin,
                       search::locate_octave(planes[0].height, index).origin});
  }
  return tables.store(octaves);
}

}  // namespace detect::opencl
