#include "core/io/video/interlacing.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/image/orientation.hpp"

namespace detect::io {
namespace {

using postprocess::Detection;

constexpr int kTileSize = 16;
constexpr int kTransposeOrientation = 5;

/// The sum of absolute differences between the rows of a tile and those `distance` rows below.
int sum_row_differences(ImageView luma, int left, int top, int distance) {
  int sum = 0;
  for (int y = top; y < top + kTileSize; ++y) {
    const uint8_t* const upper = luma.row(y) + left;
    const uint8_t* const lower = luma.row(y + distance) + left;
    for (int x = 0; x < kTileSize; ++x) sum += std::abs(upper[x] - lower[x]);
  }
  return sum;
}

Rect compute_bounding_box(const Rect& a, const Rect& b) {
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// The fields of a rotated frame are its columns.
Image extract_upright_field(ImageView plane, int parity, bool is_transposed) {
  if (!is_transposed) return extract_field(plane, parity);
  return upright(extract_field(upright(plane, kTransposeOrientation).view(), parity).view(),
                 kTransposeOrientation);
}

}  // namespace

// In a progressive image, adjacent rows differ less than those that are two apart.
bool has_combing(ImageView luma) {
  constexpr int kNoiseMargin = 2 * kTileSize * kTileSize;
  for (int top = 0; top + kTileSize + 2 <= luma.size.height; top += kTileSize) {
    for (int left = 0; left + kTileSize <= luma.size.width; left += kTileSize) {
      const int between_fields = sum_row_differences(luma, left, top, 1) - kNoiseMargin;
      if (between_fields > 0 && 2 * between_fields > 3 * sum_row_differences(luma, left, top, 2)) return true;
    }
  }
  return false;
}

Image extract_field(ImageView plane, int parity) {
  Image field = Image::copy_of(plane);
  const auto [width, height] = plane.size;
  for (int y = 1 - parity; y < height && height > 1; y += 2) {
    const uint8_t* const above = plane.row(y > 0 ? y - 1 : y + 1);
    const uint8_t* const below = plane.row(y + 1 < height ? y + 1 : y - 1);
    std::transform(above, above + width, below, field.row(y), [](int a, int b) { return (a + b + 1) / 2; });
  }
  return field;
}

void merge_field_detections(std::vector<Detection>& detections,
                            const std::vector<Detection>& field_detections) {
  constexpr double kMinIou = 0.2;
  const size_t original_count = detections.size();
  std::vector<bool> is_merged(original_count);
  std::vector<int> merged_indices;
  for (const Detection& added : field_detections) {
    size_t best_index = detections.size();
    double best_iou = kMinIou;
    for (size_t index = 0; index < original_count; ++index) {
      const double iou = compute_iou(to_box(detections[index].box), to_box(added.box));
      if (iou <= best_iou || is_merged[index] || detections[index].label != added.label) continue;
      best_iou = iou;
      best_index = index;
    }
    merged_indices.push_back(static_cast<int>(best_index));
    if (best_index == detections.size()) {
      detections.push_back(added);
      continue;
    }
    Detection& merged = detections[best_index];
    merged.box = compute_bounding_box(merged.box, added.box);
    merged.score = std::max(merged.score, added.score);
    merged.neighbors = std::max(merged.neighbors, added.neighbors);
    is_merged[best_index] = true;
  }
  for (size_t index = original_count; index < detections.size(); ++index) {
    if (std::optional<int>& parent = detections[index].parent) parent = merged_indices.at(*parent);
  }
}

void add_field_detections(std::vector<Detection>& detections, const InputImage& frame, int orientation,
                          const DetectFunction& detect) {
  const bool is_transposed = orientation >= kTransposeOrientation;
  if (!(is_transposed ? has_combing(upright(frame.luma, kTransposeOrientation).view())
                      : has_combing(frame.luma)))
    return;
  for (const int parity : {0, 1}) {
    const auto extract = [&](ImageView plane) {
      return plane.data ? extract_upright_field(plane, parity, is_transposed) : Image();
    };
    const std::array planes = {extract(frame.luma), extract(frame.cb), extract(frame.cr)};
    merge_field_detections(detections, detect({planes[0].view(), planes[1].view(), planes[2].view()}));
  }
}

}  // namespace detect::io
