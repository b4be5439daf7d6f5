#include "core/backends/cpu/pyramid/pyramids.hpp"

#include <algorithm>

#include "core/operators/half.hpp"

namespace detect::cpu {

Pyramids::Pyramids(const search::Search& search, const SimdKernels& kernels, ThreadPool& pool) {
  const search::Plan& plan = *search.plan;
  if (plan.empty()) return;
  octaves_.resize(plan.octaves.size());
  const auto make_plane = [&](Size size, const auto& fill_rows) -> ImageView {
    constexpr int kRowsPerTask = 64;
    const View<uint8_t> target = storage_.emplace_back(size).view();
    pool.parallel_for(divide_up(size.height, kRowsPerTask), [&](size_t task_index) {
      const int top = static_cast<int>(task_index) * kRowsPerTask;
      fill_rows(target, top, std::min(top + kRowsPerTask, size.height));
    });
    return target;
  };
  const auto build_pyramid = [&](ImageView InputImage::* plane,
                                 const std::optional<search::RotationTransform>& rotation) {
    ImageView source = search.image.*plane;
    if (rotation) {
      source = make_plane(rotation->canvas, [&](View<uint8_t> canvas, int top, int bottom) {
        search::rotate_rows(source, *rotation, canvas, top, bottom);
      });
    }
    octaves_[0].*plane = source;
    for (InputImage& octave : std::span(octaves_).subspan(1)) {
      source = make_plane(operators::half_size(source.size), [&](View<uint8_t> target, int top, int bottom) {
        kernels.downsample_rows(source, target, top, bottom);
      });
      octave.*plane = source;
    }
  };
  build_pyramid(&InputImage::luma, plan.rotation);
  if (!search.image.has_chroma() || plan.dense_scans.empty()) return;
  for (const auto plane : {&InputImage::cb, &InputImage::cr})
    build_pyramid(plane, plan.rotation.transform(&search::RotationTransform::to_chroma));
}

}  // namespace detect::cpu
