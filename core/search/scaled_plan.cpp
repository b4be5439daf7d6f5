#include "core/search/scaled_plan.hpp"

#include <cmath>
#include <limits>

namespace detect::search {
namespace {

/// A window is more than this many pixels smaller than the image, on both axes.
constexpr int kImageMargin = 10;

std::vector<int> compute_multiples(double step, int count) {
  std::vector<int> multiples(count);
  for (int i = 0; i < count; ++i) multiples[i] = nearest(i * step);
  return multiples;
}

std::vector<Rect> collect_tilted_rects(const cascade::Cascade& cascade) {
  std::vector<Rect> rects;
  for (const cascade::Stage& stage : cascade.stages) {
    for (const cascade::Tree& tree : stage.trees) {
      for (const cascade::Node& node : tree) {
        if (!node.feature.tilted) continue;
        for (const cascade::WeightedRect& part : node.feature.rects) rects.push_back(part.rect);
      }
    }
  }
  return rects;
}

/// How far from its origin a window reads. Rounding takes an upright rectangle at most a pixel past the box.
Size compute_read_extent(Size box, std::span<const Rect> tilted, const Scaling& scaling) {
  Size extent = {box.width + 1, box.height + 1};
  for (const Rect& rect : tilted) {
    for (const cascade::Corner corner : cascade::get_corners(scaling(rect), true))
      extent = {std::max(extent.width, corner.x), std::max(extent.height, corner.y)};
  }
  return extent;
}

/// The grid leaves room for one pixel past the box. Windows with a tilted corner further out are dropped.
int count_windows(int length, int box, int extent, double step) {
  int count = nearest((length - box) / step);
  while (count > 0 && nearest((count - 1) * step) + extent > length) --count;
  return count;
}

void add_cascade_scans(Plan& plan, int index, const cascade::Cascade& cascade, const PlanOptions& options) {
  const Size image = plan.octaves[0];
  const Size window = cascade.window;
  const Size max_size = options.max_size.empty() ? image : options.max_size;
  const std::vector<Rect> tilted = collect_tilted_rects(cascade);
  for (double factor = 1; factor * window.width < image.width - kImageMargin &&
                          factor * window.height < image.height - kImageMargin;
       factor *= options.scale_factor) {
    const Size box = {nearest(factor * window.width), nearest(factor * window.height)};
    if (!options.get_scales(index).contains(factor, options.scale_factor)) continue;
    if (box.width < options.min_size.width || box.height < options.min_size.height) continue;
    if (box.width > max_size.width || box.height > max_size.height) break;

    // A mirrored tilted rectangle may start at the window's width plus one.
    Scaling scaling{.lengths = compute_multiples(factor, std::max(window.width, window.height) + 2)};
    scaling.inner = scaling(cascade.inner());
    const Size extent = compute_read_extent(box, tilted, scaling);
    const double step = std::max(2.0, factor);
    const Size grid = {count_windows(image.width, box.width, extent.width, step),
                       count_windows(image.height, box.height, extent.height, step)};
    if (grid.empty()) continue;
    scaling.origins = compute_multiples(step, std::max(grid.width, grid.height));

    plan.scans.push_back(
        {.model_index = index, .grid = grid, .scale = static_cast<float>(factor), .box = box});
    plan.scalings.push_back(std::move(scaling));
    plan.wide_sums |= 255 * extent.area() > std::numeric_limits<uint32_t>::max();
  }
}

}  // namespace

void add_scaled_scans(Plan& plan, std::span<const model::Model> models, std::span<const int> model_indices,
                      const PlanOptions& options) {
  for (const int index : model_indices) add_cascade_scans(plan, index, models[index].cascade(), options);
}

}  // namespace detect::search
