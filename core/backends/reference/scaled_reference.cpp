#include "core/backends/reference/scaled_reference.hpp"

#include "core/backends/reference/image_integrals.hpp"
#include "core/backends/reference/scaled_window.hpp"
#include "core/backends/reference/window.hpp"
#include "core/base/stopwatch.hpp"

namespace detect::reference {
namespace {

using Integrals = ImageIntegrals<uint64_t>;

std::vector<cascade::Stage> scale_stages(std::vector<cascade::Stage> stages, const search::Scaling& scaling) {
  for (cascade::Stage& stage : stages) {
    for (cascade::Tree& tree : stage.trees) {
      for (cascade::Node& node : tree) node.feature = scale_feature(node.feature, scaling);
    }
  }
  return stages;
}

size_t count_passed_stages(std::span<const cascade::Stage> stages, const search::Scaling& scaling,
                           const Integrals& integrals, cascade::Corner window) {
  const float deviation =
      compute_deviation(integrals.upright.sum(window, scaling.inner),
                        integrals.squares.sum(window, scaling.inner), scaling.inverse_area());
  const auto goes_left = [&](const cascade::Node& node) {
    float value = 0;
    for (const auto& [rect, weight] : node.feature.rects) {
      if (weight == 0) continue;
      value +=
          weight * static_cast<float>(integrals.select(node.feature).sum(window, rect, node.feature.tilted));
    }
    return value < node.threshold * deviation;
  };
  size_t passed_count = 0;
  for (const cascade::Stage& stage : stages) {
    if (compute_stage_sum(stage, goes_left) < get_scaled_threshold(stage)) break;
    ++passed_count;
  }
  return passed_count;
}

}  // namespace

void scan_scaled(const search::Search& search, std::span<const model::Model> models,
                 const std::function<void(search::WindowHit)>& add_hit, search::Phases& phases) {
  const search::Plan& plan = *search.plan;
  Stopwatch watch;
  ThreadPool one_thread(1);
  const Integrals integrals(search, models, one_thread);
  phases.pyramid += watch.lap();

  for (int index = 0; index < std::ssize(plan.scans); ++index) {
    const search::Scan& scan = plan.scans[index];
    const search::Scaling& scaling = plan.scalings[index];
    const std::vector<cascade::Stage> stages =
        scale_stages(models[scan.model_index].cascade().stages, scaling);
    for (int y = 0; y < scan.grid.height; ++y) {
      for (int x = 0; x < scan.grid.width; ++x) {
        const size_t passed_count =
            count_passed_stages(stages, scaling, integrals, {scaling.origins[x], scaling.origins[y]});
        if (passed_count == stages.size()) add_hit({index, y, x});
        if (passed_count == 0) ++x;  // The skip rule.
      }
    }
  }
  phases.cascade += watch.lap();
}

}  // namespace detect::reference
