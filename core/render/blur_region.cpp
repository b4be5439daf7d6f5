#include "core/render/blur_region.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/postprocess/seam.hpp"
#include "core/render/padded_box.hpp"

namespace detect::render {
namespace {

/// `1 - pow(sum, root)` within 1e-6, for `sum` from 0.44 to 1 and `root` up to 0.5. Unlike `std::pow` it
/// vectorizes: the logarithm is the series of atanh, and the rest that of expm1.
float compute_edge_distance(float sum, float root) {
  const float z = (1 - sum) / (1 + sum);
  float series = 0;
  for (const float coefficient : {1.0F / 11, 1.0F / 9, 1.0F / 7, 1.0F / 5, 1.0F / 3, 1.0F})
    series = series * z * z + coefficient;
  const float decay = 2 * z * series * root;
  float distance = 0;
  for (const float factor : {1.0F / 6, 1.0F / 5, 1.0F / 4, 1.0F / 3, 1.0F / 2, 1.0F})
    distance = decay * factor * (1 - distance);
  return distance;
}

}  // namespace

BlurRegion BlurRegion::scale(double x_factor, double y_factor) const {
  const auto scale_box = [&](const BoxF& source) -> BoxF {
    const double x = std::floor(source.x * x_factor);
    const double y = std::floor(source.y * y_factor);
    return {x, y, std::ceil(source.right() * x_factor) - x, std::ceil(source.bottom() * y_factor) - y};
  };
  return {scale_box(box), scale_box(padded), shape, wraps, x_scale * x_factor, y_scale * y_factor};
}

std::vector<BlurRegion::Part> BlurRegion::list_parts(Size image_size) const {
  std::vector<Part> parts;
  const auto add_part = [&](const BoxF& area, double shift) {
    const Rect bounds = clip_to_image({area.x - shift, area.y, area.width, area.height}, image_size);
    if (!bounds.size().empty()) parts.push_back({bounds, bounds.x + shift});
  };
  if (!wraps || image_size.empty()) {
    add_part(padded, 0);
    return parts;
  }
  // At most one full turn, centered on the box.
  const double width = image_size.width;
  const double left = std::max(padded.x, std::floor(box.x + (box.width - width) / 2));
  const BoxF turn = {left, padded.y, std::min(padded.right() - left, width), padded.height};
  const double shift = std::floor(left / width) * width;
  add_part(turn, shift);
  add_part(turn, shift + width);
  return parts;
}

std::vector<BlurRegion> compute_blur_regions(std::span<const postprocess::Detection> detections,
                                             double pad_percent, std::optional<BlurShape> shape,
                                             std::optional<int> wrap_width) {
  std::vector<postprocess::Detection> joined;
  if (wrap_width) detections = joined = postprocess::join_at_seam(detections, *wrap_width);
  std::vector<BlurRegion> regions;
  for (const postprocess::Detection& detection : detections) {
    const BlurShape default_shape = detection.label == "face" ? BlurShape::ellipse : BlurShape::rectangle;
    regions.push_back({to_box(detection.box), pad_box(detection.box, pad_percent),
                       shape.value_or(default_shape), wrap_width.has_value()});
  }
  return regions;
}

BlurMask::BlurMask(const BlurRegion& region, const BlurRegion::Part& part)
    : column_terms_(part.bounds.width), row_terms_(part.bounds.height) {
  const BoxF& box = region.box;
  const BoxF& padded = region.padded;
  // In a scaled region, the margins on opposite sides may differ.
  const double x_margin = std::min(box.x - padded.x, padded.right() - box.right());
  const double y_margin = std::min(box.y - padded.y, padded.bottom() - box.bottom());
  const double corner = std::max(1 - 2 * x_margin / padded.width, 1 - 2 * y_margin / padded.height);
  if (region.shape == BlurShape::rectangle || corner >= 1) return;

  inner_radius_ = (corner + 2) / 3;
  exponent_ = std::max(2.0, 1 / std::log2(inner_radius_ / corner));
  inner_sum_ = std::pow(inner_radius_, exponent_);
  const auto fill_terms = [&](std::span<double> terms, double offset, double length) {
    for (double& term : terms) term = std::pow(std::abs((2 * offset++ + 1) / length - 1), exponent_);
  };
  fill_terms(column_terms_, part.unwrapped_x - padded.x, padded.width);
  fill_terms(row_terms_, part.bounds.y - padded.y, padded.height);
  center_column_ = static_cast<int>(std::ranges::min_element(column_terms_) - column_terms_.begin());
  center_row_ = static_cast<int>(std::ranges::min_element(row_terms_) - row_terms_.begin());
}

BlurMask::RowSpans BlurMask::find_spans(int y) const {
  // The terms descend up to the center, and then ascend.
  const auto find_span = [&](double max_sum) {
    const auto is_inside = [&](double term) { return term + row_terms_[y] < max_sum; };
    const auto first = column_terms_.begin();
    return std::pair<int, int>(
        std::partition_point(first, first + center_column_, std::not_fn(is_inside)) - first,
        std::partition_point(first + center_column_, column_terms_.end(), is_inside) - first);
  };
  const auto [outer_begin, outer_end] = find_span(1);
  const auto [inner_begin, inner_end] = find_span(inner_sum_);
  return {outer_begin, inner_begin, inner_end, outer_end};
}

void BlurMask::compute_edge_weights(int x, int y, std::span<float> weights) const {
  const auto root = static_cast<float>(1 / exponent_);
  const auto slope = static_cast<float>(1 / (1 - inner_radius_));
  const double row_term = row_terms_[y];
  for (size_t i = 0; i < weights.size(); ++i) {
    const auto sum = static_cast<float>(column_terms_[x + i] + row_term);
    const float t = compute_edge_distance(sum, root) * slope;
    weights[i] = t * t * (3 - 2 * t);
  }
}

bool BlurMask::touches(const Rect& area) const {
  return column_terms_[std::clamp(center_column_, area.x, area.right() - 1)] +
             row_terms_[std::clamp(center_row_, area.y, area.bottom() - 1)] <
         1;
}

}  // namespace detect::render
