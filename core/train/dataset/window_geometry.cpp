#include "core/train/dataset/window_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/train/warp.hpp"

namespace detect::train {
namespace {

template <class Measure>
double compute_quantile(std::span<const BoxF> objects, double fraction, const Measure& measure) {
  std::vector<double> values(objects.size());
  std::ranges::transform(objects, values.begin(), measure);
  std::ranges::sort(values);
  return values[static_cast<size_t>(fraction * static_cast<double>(values.size()))];
}

double clamp_start(double start, double length, int limit) {
  return length < limit ? std::clamp(start, 0.0, limit - length) : (limit - length) / 2;
}

}  // namespace

double WindowGeometry::compute_scale(const BoxF& object) const {
  return margin * std::sqrt(object.area() / static_cast<double>(window.area()));
}

BoxF WindowGeometry::compute_window(const BoxF& object, Size image) const {
  const double scale = compute_scale(object);
  BoxF box = make_centered_box(get_center(object), scale * window.width, scale * window.height);
  box.x = clamp_start(box.x, box.width, image.width);
  box.y = clamp_start(box.y, box.height, image.height);
  return box;
}

Size choose_window_size(std::span<const BoxF> objects, double margin) {
  const double aspect_ratio = std::clamp(
      compute_quantile(objects, 0.5, [](const BoxF& box) { return box.width / box.height; }), 0.1, 10.0);
  const double small_object_size = margin * std::sqrt(compute_quantile(objects, 0.1, &BoxF::area));
  const double size =
      std::clamp(small_object_size, 14.0, std::sqrt(static_cast<double>(Options().get_max_window_area())));
  const auto round_length = [](double length) { return std::max<int>(kMinWindowSize, std::lround(length)); };
  return {round_length(size * std::sqrt(aspect_ratio)), round_length(size / std::sqrt(aspect_ratio))};
}

}  // namespace detect::train
