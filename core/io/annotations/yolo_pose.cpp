#include "core/io/annotations/yolo_pose.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/io/annotations/label_geometry.hpp"

namespace detect::io {
namespace {

using Coordinates = std::span<const double>;

/// The Chebyshev distance of a point from a box; 0 inside it.
double compute_distance(const BoxF& box, double x, double y) {
  return std::max({box.x - x, x - box.right(), box.y - y, y - box.bottom(), 0.0});
}

bool is_near_box(const BoxF& box, double x, double y) {
  return compute_distance(box, x, y) <= std::max(box.width, box.height) / 10;
}

/// Whether one of the three edges at the first two vertices crosses another edge.
bool has_crossing_edge(Coordinates polygon) {
  const size_t count = polygon.size() / 2;
  const auto get_vertex = [&](size_t i) {
    return PointF{polygon[i % count * 2], polygon[i % count * 2 + 1]};
  };
  const auto separates = [&](size_t edge, size_t other_edge) {
    const PointF a = get_vertex(edge), b = get_vertex(edge + 1);
    const auto compute_cross = [&](PointF p) {
      return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    };
    return compute_cross(get_vertex(other_edge)) * compute_cross(get_vertex(other_edge + 1)) < 0;
  };
  for (const size_t edge : {count - 1, size_t{0}, size_t{1}}) {
    for (size_t other_edge = 0; other_edge < count; ++other_edge) {
      if (separates(edge, other_edge) && separates(other_edge, edge)) return true;
    }
  }
  return false;
}

/// A box's center, as the first vertex, lies among the keypoints and not on their outline. A visibility or
/// a confidence, as a coordinate, lies outside the box.
bool is_irregular_polygon(Coordinates numbers) {
  const BoxF box = to_centered_box(numbers), rest = bounds_around(numbers.subspan(4));
  const BoxF middle = {rest.x + rest.width / 5, rest.y + rest.height / 5, rest.width * 0.6,
                       rest.height * 0.6};
  return compute_distance(middle, numbers[0], numbers[1]) == 0 || !is_near_box(box, rest.x, rest.y) ||
         !is_near_box(box, rest.right(), rest.bottom()) || has_crossing_edge(numbers);
}

/// For keypoints of `stride` numbers each, which `suffix_count` numbers follow: a confidence and a track ID.
PoseLikelihood estimate_for_layout(Coordinates numbers, size_t stride, size_t suffix_count) {
  if (numbers.size() < 4 + stride + suffix_count || (numbers.size() - 4 - suffix_count) % stride != 0)
    return PoseLikelihood::unlikely;
  const BoxF box = to_centered_box(numbers);
  std::vector<double> inliers = {numbers[0], numbers[1]};
  size_t outlier_count = 0;
  for (size_t i = 4; i + suffix_count < numbers.size(); i += stride) {
    if (stride == 3 && numbers[i + 2] == 2) return PoseLikelihood::certain;  // No coordinate is that large.
    if (numbers[i] <= 0 && numbers[i + 1] <= 0) continue;  // 0 0 or -1 -1 stands for an unlabeled keypoint.
    if (is_near_box(box, numbers[i], numbers[i + 1])) {
      inliers.insert(inliers.end(), {numbers[i], numbers[i + 1]});
    } else {
      ++outlier_count;
    }
  }
  const size_t inlier_count = inliers.size() / 2 - 1;
  if (3 * outlier_count > inlier_count) return PoseLikelihood::unlikely;

  // The box's size, as the second vertex, may lie far from all others.
  const BoxF extent = bounds_around(inliers);
  const bool is_size_remote =
      compute_distance(box, numbers[2], numbers[3]) > 0 &&
      compute_distance(extent, numbers[2], numbers[3]) > std::max(extent.width, extent.height);
  if (is_size_remote && outlier_count == 0 && suffix_count == 0 && numbers.size() > 6 &&
      starts_with_box(numbers))
    return PoseLikelihood::certain;
  // With a suffix, a single inlier would be too little evidence.
  if (suffix_count > 0 && inlier_count < 3) return PoseLikelihood::unlikely;
  return is_size_remote || is_irregular_polygon(numbers) ? PoseLikelihood::probable
                                                         : PoseLikelihood::unlikely;
}

}  // namespace

BoxF to_centered_box(std::span<const double> numbers) {
  return {numbers[0] - numbers[2] / 2, numbers[1] - numbers[3] / 2, numbers[2], numbers[3]};
}

bool starts_with_box(std::span<const double> numbers, double tolerance) {
  const BoxF box = to_centered_box(numbers), image = {0, 0, 1, 1};
  return !box.empty() && compute_distance(image, box.x, box.y) < tolerance &&
         compute_distance(image, box.right(), box.bottom()) < tolerance;
}

// The diagonals of a rectangle bisect each other.
bool starts_with_corners(std::span<const double> numbers) {
  const auto compute_skew = [&](size_t i) {
    return std::abs(numbers[i] + numbers[i + 4] - numbers[i + 2] - numbers[i + 6]);
  };
  return numbers.size() >= 8 && compute_skew(0) + compute_skew(1) < 0.002;
}

PoseLikelihood estimate_pose_likelihood(std::span<const double> numbers) {
  PoseLikelihood likelihood = PoseLikelihood::unlikely;
  if (numbers.size() < 6 || !starts_with_box(numbers, 0.1)) return likelihood;
  if (numbers.size() == 8 && starts_with_corners(numbers)) return likelihood;
  // Any three points form a valid polygon, but a triangle is a rarer label than a box with one keypoint.
  if (numbers.size() == 6 && starts_with_box(numbers) &&
      is_near_box(to_centered_box(numbers), numbers[4], numbers[5]))
    return PoseLikelihood::probable;
  for (const size_t stride : {2, 3}) {
    for (const size_t suffix_count : {0, 1, 2})
      likelihood = std::max(likelihood, estimate_for_layout(numbers, stride, suffix_count));
  }
  return likelihood;
}

}  // namespace detect::io
