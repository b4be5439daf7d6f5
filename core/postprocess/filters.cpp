#include "core/postprocess/filters.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <string_view>
#include <tuple>

namespace detect::postprocess {

bool comes_before(const Detection& a, const Detection& b) {
  const auto get_key = [](const Detection& d) {
    return std::tuple(-d.score, -d.neighbors, d.box.y, d.box.x, d.box.width, d.box.height,
                      std::string_view(d.label), d.angle, d.parent);
  };
  return get_key(a) < get_key(b);
}

void sort_detections(std::vector<Detection>& detections) {
  std::vector<int> order(detections.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int a, int b) { return comes_before(detections[a], detections[b]); });
  std::vector<int> new_indices(order.size());
  std::vector<Detection> sorted;
  sorted.reserve(order.size());
  for (const int i : order) {
    new_indices[i] = static_cast<int>(sorted.size());
    sorted.push_back(std::move(detections[i]));
  }
  for (Detection& detection : sorted) {
    if (detection.parent) detection.parent = new_indices[*detection.parent];
  }
  detections = std::move(sorted);
}

std::vector<Detection> suppress_duplicates(std::vector<Detection> detections, bool is_from_several_models) {
  std::ranges::sort(detections, comes_before);
  std::vector<Detection> kept;
  std::multimap<int, BoxF> kept_by_x;
  for (Detection& detection : detections) {
    const BoxF box = to_box(detection.box);
    const auto is_duplicate = [&](const auto& entry) {
      const BoxF& other = entry.second;
      return compute_iou(box, other) >= 0.3 ||
             (is_from_several_models && compute_containment(box, other) >= 0.5 &&
              compute_area_ratio(box, other) <= 4);
    };
    // A duplicate is at most 1 / 0.3 times as wide as this box.
    const auto first = kept_by_x.lower_bound(detection.box.x - 4 * detection.box.width);
    if (std::any_of(first, kept_by_x.lower_bound(detection.box.right()), is_duplicate)) continue;
    kept_by_x.emplace(detection.box.x, box);
    kept.push_back(std::move(detection));
  }
  return kept;
}

void keep_largest(std::vector<Detection>& detections) {
  std::vector<Detection> largest;
  for (Detection& detection : detections) {
    const auto current = std::ranges::find(largest, detection.label, &Detection::label);
    if (current == largest.end()) {
      largest.push_back(std::move(detection));
    } else if (detection.box.size().area() > current->box.size().area()) {
      *current = std::move(detection);
    }
  }
  std::ranges::sort(largest, comes_before);
  detections = std::move(largest);
}

Rect clip_box(const Rect& box, Size image_size, Size min_size) {
  Rect clipped = intersect(box, whole(image_size));
  clipped.width = std::max(clipped.width, std::min(min_size.width, image_size.width));
  clipped.height = std::max(clipped.height, std::min(min_size.height, image_size.height));
  clipped.x = std::min(clipped.x, image_size.width - clipped.width);
  clipped.y = std::min(clipped.y, image_size.height - clipped.height);
  return clipped;
}

bool meets_size_limits(Size box_size, Size min_size, Size max_size) {
  const double min_zoom =
      std::max(1.0 * min_size.width / box_size.width, 1.0 * min_size.height / box_size.height);
  if (max_size.empty()) return min_zoom <= 1;
  const double max_zoom =
      std::min(1.0 * max_size.width / box_size.width, 1.0 * max_size.height / box_size.height);
  constexpr double kTolerance = 1.12;
  const double mean_zoom = std::sqrt(min_zoom * max_zoom);
  return (min_zoom <= 1 && max_zoom >= 1) || (mean_zoom >= 1 / kTolerance && mean_zoom <= kTolerance);
}

}  // namespace detect::postprocess
