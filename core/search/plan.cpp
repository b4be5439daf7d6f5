#include "core/search/plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/error.hpp"
#include "core/operators/half.hpp"
#include "core/search/dense_plan.hpp"
#include "core/search/scaled_plan.hpp"
#include "core/search/verified_plan.hpp"

namespace detect::search {
namespace {

Size scale_window(Size window, float scale) {
  return {nearest(static_cast<float>(window.width) * scale),
          nearest(static_cast<float>(window.height) * scale)};
}

Size compute_level_size(Size image, float scale) {
  return {nearest(static_cast<float>(image.width) / scale),
          nearest(static_cast<float>(image.height) / scale)};
}

bool fits_within(Size inner, Size outer) {
  return inner.width <= outer.width && inner.height <= outer.height;
}

std::vector<float> compute_scales(Size image, Size window, ScaleSelection selection,
                                  const PlanOptions& options) {
  std::vector<float> all;
  for (double scale = 1; (scale /= options.scale_factor) >= selection.min_scale;)
    all.insert(all.begin(), static_cast<float>(scale));
  for (double scale = 1;
       std::rint(window.width * scale) <= image.width && std::rint(window.height * scale) <= image.height;) {
    all.push_back(static_cast<float>(scale));
    scale *= options.scale_factor;
  }
  const Size max_size = options.max_size.empty() ? image : options.max_size;
  std::vector<float> kept;
  std::ranges::copy_if(all, std::back_inserter(kept), [&](float scale) {
    return fits_within(options.min_size, scale_window(window, scale)) &&
           fits_within(scale_window(window, scale), max_size);
  });
  const auto straddles_limits = [&](float below, float above) {
    return fits_within(scale_window(window, below), max_size) &&
           fits_within(options.min_size, scale_window(window, above));
  };
  // Where no scale keeps the limits, OpenCV takes the one nearest to the minimum. We do so only if the limits
  // lie between two scales.
  if (kept.empty() && !all.empty() &&
      (options.pyramid == Pyramid::linear ||
       std::ranges::adjacent_find(all, straddles_limits) != all.end())) {
    kept.push_back(std::ranges::min(all, {}, [&](float scale) {
      const int64_t dx = scale_window(window, scale).width - options.min_size.width;
      const int64_t dy = scale_window(window, scale).height - options.min_size.height;
      return dx * dx + dy * dy;
    }));
  }
  std::erase_if(kept, [&](float scale) { return !selection.contains(scale, options.scale_factor); });
  return kept;
}

/// OpenCV cuts each level into as many stripes as its first level suggests, and they may miss the last row.
int count_opencv_rows(int rows, int step, int first_level_columns) {
  const int stripe_count = std::max(1, divide_up(first_level_columns, 32));
  return std::min(rows, stripe_count * step * std::max(1, divide_up(rows / step, stripe_count)));
}

std::vector<Scan> make_scans(Size image, Size window, ScaleSelection selection, const PlanOptions& options) {
  const auto count_positions = [&](float scale) {
    const Size level = compute_level_size(image, scale);
    return Size{level.width - window.width + 1, level.height - window.height + 1};
  };
  const std::vector<float> scales = compute_scales(image, window, selection, options);
  std::vector<Scan> scans;
  for (const float scale : scales) {
    const int step = scale < 2 ? 2 : 1;
    Size extent = count_positions(scale);
    if (extent.empty()) continue;
    if (options.pyramid == Pyramid::linear) {
      extent.height = count_opencv_rows(extent.height, step, count_positions(scales[0]).width);
    }
    scans.push_back({.step = step,
                     .grid = {divide_up(extent.width, step), divide_up(extent.height, step)},
                     .scale = scale,
                     .box = scale_window(window, scale)});
  }
  return scans;
}

Level make_level(Size image, float scale, Pyramid pyramid) {
  const int octave = pyramid == Pyramid::gaussian ? select_level_octave(scale) : 0;
  const auto taps = [&](int length, int count) {
    // Not length / count: ties break otherwise.
    return make_taps(length, count, octave, 1 / (static_cast<double>(count) / length));
  };
  const Size size = compute_level_size(image, scale);
  return {size, octave, taps(image.width, size.width), taps(image.height, size.height)};
}

/// A long, narrow image that is rotated needs a canvas of many times its area.
Size get_checked_canvas(const RotationTransform& rotation) {
  constexpr int64_t kUnconditionalPixelLimit = 64'000'000;
  const Size canvas = rotation.canvas;
  if (canvas.area() > std::max(kUnconditionalPixelLimit, 8 * rotation.image.area()) ||
      std::max(canvas.width, canvas.height) > kMaxImageSide) {
    fail(ErrorCode::too_large, "rotating this narrow image needs {}x{} pixels; search it in parts with --roi",
         canvas.width, canvas.height);
  }
  return canvas;
}

}  // namespace

bool ScaleSelection::contains(double scale, double scale_factor) const {
  return scale >= min_scale && (std::lround(std::log(scale) / std::log(scale_factor)) - phase) % stride == 0;
}

OctaveAxis locate_octave(int plane_length, int octave) {
  OctaveAxis axis = {0, plane_length};
  for (int k = 0; k < octave; ++k)
    axis = {axis.origin + (operators::half_phase(axis.length) << k), operators::half_length(axis.length)};
  return axis;
}

std::vector<Tap> make_taps(int length, int count, int octave, double ratio, double start) {
  const OctaveAxis axis = locate_octave(length, octave);
  const double octave_scale = std::ldexp(1, -octave);
  std::vector<Tap> taps(count);
  for (int i = 0; i < count; ++i) {
    const double position = (start + ratio * (i + 0.5) - 0.5 - axis.origin) * octave_scale;
    taps[i].position = std::clamp<int64_t>(std::llrint(256 * position), 0, 256 * int64_t{axis.length - 1});
  }
  return taps;
}

int64_t Plan::window_count() const {
  int64_t count = 0;
  for (const Scan& scan : scans) count += scan.grid.area();
  for (const DenseScan& scan : dense_scans) count += scan.size.area();
  return count;
}

Rect Plan::get_box(const WindowHit& hit) const {
  const Scan& scan = scans[hit.scan];
  if (kind == PlanKind::scaled) {
    const std::vector<int>& origins = scalings[hit.scan].origins;
    return {origins[hit.x], origins[hit.y], scan.box.width, scan.box.height};
  }
  return {nearest(static_cast<float>(hit.x * scan.step) * scan.scale),
          nearest(static_cast<float>(hit.y * scan.step) * scan.scale), scan.box.width, scan.box.height};
}

void Plan::extend_octaves(int octave, bool stops_at_line) {
  while (std::ssize(octaves) <= octave &&
         (!stops_at_line || std::min(octaves.back().width, octaves.back().height) != 1))
    octaves.push_back(operators::half_size(octaves.back()));
}

Plan make_plan(Size image_size, std::span<const model::Model> models, std::span<const int> model_indices,
               const PlanOptions& options) {
  if (std::max(image_size.width, image_size.height) > kMaxImageSide)
    fail(ErrorCode::too_large, "a side is longer than {} pixels; cut the image in parts", kMaxImageSide);
  Plan plan = {.kind = to_plan_kind(options.pyramid), .keeps_raw_proposals = options.keeps_raw_proposals};
  if (options.angle != 0 || options.margin != 0)
    image_size = get_checked_canvas(plan.rotation.emplace(image_size, options.angle, options.margin));
  plan.octaves = {image_size};
  if (plan.kind == PlanKind::scaled) {
    add_scaled_scans(plan, models, model_indices, options);
    return plan;
  }

  std::map<float, std::vector<Scan>> scans_by_scale;
  std::vector<int> verified_indices;
  std::vector<int> dense_indices;
  for (const int index : model_indices) {
    const model::Model& model = models[index];
    if (model.dense()) {
      dense_indices.push_back(index);
    } else if (model.verified_scan() && options.pyramid == Pyramid::gaussian) {
      verified_indices.push_back(index);
    } else {
      for (Scan& scan : make_scans(image_size, model.cascade().window, options.get_scales(index), options)) {
        scan.model_index = index;
        scans_by_scale[scan.scale].push_back(scan);
      }
    }
  }
  for (auto& [scale, scans] : scans_by_scale) {
    for (Scan& scan : scans) {
      scan.level = static_cast<int>(plan.levels.size());
      plan.scans.push_back(scan);
    }
    plan.levels.push_back(make_level(image_size, scale, options.pyramid));
  }
  add_verified_scans(plan, models, verified_indices, options);
  for (const Level& level : plan.levels) plan.extend_octaves(level.octave);
  for (const int index : dense_indices) add_dense_scans(plan, models[index], index, options);
  return plan;
}

}  // namespace detect::search
