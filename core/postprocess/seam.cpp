#include "core/postprocess/seam.hpp"

#include <algorithm>
#include <cstdlib>

namespace detect::postprocess {

void remove_seam_duplicates(std::vector<Detection>& detections, int width, int margin) {
  const auto is_in_margin = [&](const Detection& detection) {
    return detection.box.right() <= margin || detection.box.x >= margin + width;
  };
  std::erase_if(detections, is_in_margin);

  std::vector<bool> is_duplicate(detections.size());
  for (size_t i = 0; i < detections.size(); ++i) {
    const Rect& box = detections[i].box;
    if (box.x >= margin && box.right() <= margin + width) continue;
    const auto get_rank = [&](size_t index) {
      const Rect& ranked = detections[index].box;
      return std::pair(std::abs(ranked.x + ranked.right() - width - 2 * margin), ranked.x);
    };
    BoxF wrapped = to_box(box);
    wrapped.x += box.x < margin ? width : -width;
    for (size_t j = 0; j < detections.size(); ++j) {
      if (j != i && detections[j].label == detections[i].label &&
          compute_iou(wrapped, to_box(detections[j].box)) >= 0.3) {
        is_duplicate[get_rank(i) < get_rank(j) ? j : i] = true;
      }
    }
  }
  std::vector<Detection> kept;
  for (size_t i = 0; i < detections.size(); ++i) {
    if (!is_duplicate[i]) kept.push_back(std::move(detections[i]));
  }
  detections = std::move(kept);
}

void split_at_seam(std::vector<Detection>& detections, int width) {
  std::vector<Detection> narrower_parts;
  for (Detection& detection : detections) {
    if (detection.box.x < 0) detection.translate(width, 0);
    if (detection.box.x >= width) detection.translate(-width, 0);
    if (detection.box.right() <= width) continue;
    Detection other = detection;
    other.translate(-width, 0);
    other.box = {0, other.box.y, std::min(other.box.right(), width), other.box.height};
    detection.box.width = width - detection.box.x;
    if (other.box.width > detection.box.width) std::swap(detection, other);
    narrower_parts.push_back(std::move(other));
  }
  std::ranges::move(narrower_parts, std::back_inserter(detections));
}

std::vector<Detection> join_at_seam(std::span<const Detection> detections, int width) {
  std::vector<Detection> joined;
  std::vector<Detection> left_parts;
  for (const Detection& detection : detections)
    (detection.box.x <= 0 && detection.box.right() < width ? left_parts : joined).push_back(detection);

  for (Detection& detection : joined) {
    Rect& box = detection.box;
    if (to_box(box).right() < width) continue;
    const auto left_part = std::ranges::find_if(left_parts, [&](const Detection& other) {
      const int shared_row_count = std::min(box.bottom(), other.box.bottom()) - std::max(box.y, other.box.y);
      return other.label == detection.label && 2 * shared_row_count >= std::max(box.height, other.box.height);
    });
    if (left_part == left_parts.end()) continue;
    const Rect other = left_part->box;
    const int top = std::min(box.y, other.y);
    box = {box.x, top, std::max(box.width, width + other.right() - box.x),
           std::max(box.bottom(), other.bottom()) - top};
    left_parts.erase(left_part);
  }
  std::ranges::move(left_parts, std::back_inserter(joined));
  return joined;
}

}  // namespace detect::postprocess
