#pragma once

#include <utility>

#include "core/backends/reference/integral_image.hpp"
#include "core/base/thread_pool.hpp"
#include "core/search/backend.hpp"

namespace detect::reference {

inline bool needs_tilted_integral(const search::Plan& plan, std::span<const model::Model> models) {
  int previous_model_index = -1;  // The scans of one model are consecutive.
  return std::ranges::any_of(plan.scans, [&](const search::Scan& scan) {
    return std::exchange(previous_model_index, scan.model_index) != scan.model_index &&
           models[scan.model_index].cascade().has_tilted();
  });
}

/// The integral images of a whole image, or of its canvas if the plan rotates it.
template <class Sum>
struct ImageIntegrals {
  ImageIntegrals(const search::Search& search, std::span<const model::Model> models, ThreadPool& pool) {
    const search::Plan& plan = *search.plan;
    Image canvas;
    if (plan.rotation) {
      canvas = Image(plan.rotation->canvas);
      pool.parallel_for(canvas.height(), [&](size_t row) {
        search::rotate_rows(search.image.luma, *plan.rotation, canvas.view(), static_cast<int>(row),
                            static_cast<int>(row) + 1);
      });
    }
    const ImageView image = plan.rotation ? canvas.view() : search.image.luma;
    pool.parallel_for(needs_tilted_integral(plan, models) ? 3 : 2, [&](size_t index) {
      if (index == 0) squares = compute_upright_integral<uint64_t>(image, true);
      if (index == 1) upright = compute_upright_integral<Sum>(image);
      if (index == 2) tilted = compute_tilted_integral<Sum>(image);
    });
  }

  const IntegralImage<Sum>& select(const cascade::Feature& feature) const {
    return feature.tilted ? tilted : upright;
  }

  IntegralImage<uint64_t> squares;
  IntegralImage<Sum> upright;
  IntegralImage<Sum> tilted;  ///< Empty unless a cascade needs it.
};

}  // namespace detect::reference
