#include "core/postprocess/dense_nms.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <span>
#include <tuple>

#include "core/geometry/box_index.hpp"
#include "core/search/dense.hpp"
#include "core/search/dense_arithmetic.h"

namespace detect::postprocess {
namespace {

/// The verifier's offsets and logarithms are in these fractions.
constexpr int kVerifierUnit = 1024;

double to_probability(int logit) {
  return search::compute_probability(
             std::clamp<int>(logit, -search::kMaxDenseLogit, search::kMaxDenseLogit)) /
         65536.0;
}

PointF to_point(int x, int y) {
  return {1.0 * x / FixedBox::kUnit, 1.0 * y / FixedBox::kUnit};
}

FixedBox to_fixed_box(const BoxF& box) {
  const auto to_fixed = [](double pixels) { return static_cast<int>(std::lround(FixedBox::kUnit * pixels)); };
  return {to_fixed(box.x + box.width / 2), to_fixed(box.y + box.height / 2), std::max(1, to_fixed(box.width)),
          std::max(1, to_fixed(box.height))};
}

void apply_verifier_outputs(const search::DenseCandidate& candidate, const nn::Graph& graph,
                            ScoredBox& scored) {
  const search::OutputLayout layout = search::get_output_layouts(graph)[0];
  const std::span<const int> outputs = candidate.verifier_outputs;
  const FixedBox& box = candidate.box;
  const auto move = [&](int center, int channel) {
    const int64_t offset = std::clamp(outputs[channel], -2 * kVerifierUnit, 2 * kVerifierUnit);
    return center + static_cast<int>(offset * std::max(box.width, box.height) / kVerifierUnit);
  };
  const auto resize = [&](int length, int channel) {
    const int exponent = std::clamp(outputs[channel], -kVerifierUnit, kVerifierUnit) / (kVerifierUnit / 256);
    return static_cast<int>(int64_t{length} * search::compute_exp2(exponent) >> 12);
  };
  const int first = layout.box_channel;
  scored.box =
      to_box(FixedBox{std::midpoint(box.x, move(box.x, first)), std::midpoint(box.y, move(box.y, first + 1)),
                      std::midpoint(box.width, resize(box.width, first + 2)),
                      std::midpoint(box.height, resize(box.height, first + 3))});
  scored.score =
      std::sqrt(scored.score * to_probability(outputs[layout.class_channel + candidate.class_index]));
  for (int k = 0; k < layout.keypoint_count; ++k) {
    const int channel = layout.keypoint_channel + 2 * k;
    scored.keypoints[k] = to_point(move(box.x, channel), move(box.y, channel + 1));
  }
}

/// Sorts `boxes` by falling score. For each, returns the index of the strongest retained box that suppresses
/// it, or its own index if it is retained.
std::vector<size_t> find_suppressors(std::vector<ScoredBox>& boxes, int iou_percent) {
  // The order is total, so that the result is the same whichever device found the boxes.
  const auto get_key = [](const ScoredBox& one) {
    return std::tuple(-one.score, -one.neighbor_count, std::abs(one.angle), one.angle, one.box.y, one.box.x,
                      one.box.width, one.box.height, one.class_index, one.pass);
  };
  std::ranges::sort(boxes, [&](const ScoredBox& a, const ScoredBox& b) {
    return get_key(a) == get_key(b) ? a.keypoints < b.keypoints : get_key(a) < get_key(b);
  });
  std::vector<size_t> suppressors, retained;
  BoxIndex index;
  for (size_t i = 0; i < boxes.size(); ++i) {
    const FixedBox fixed = to_fixed_box(boxes[i].box);
    size_t suppressor = i;
    index.any_of(fixed, boxes[i].class_index, iou_percent, [&](int k) {
      if (compute_iou(boxes[i].box, boxes[retained[k]].box) > iou_percent / 100.0)
        suppressor = std::min(suppressor, retained[k]);
      return false;
    });
    suppressors.push_back(suppressor);
    if (suppressor < i) continue;
    index.add(fixed, boxes[i].class_index);
    retained.push_back(i);
  }
  return suppressors;
}

/// The boxes are weighted by their squared scores. All else is the first member's.
ScoredBox average_members(std::span<const ScoredBox> members, int pass_count) {
  ScoredBox mean = members[0];
  double total_weight = mean.score * mean.score;
  for (const ScoredBox& member : members.subspan(1)) {
    const double weight = member.score * member.score;
    total_weight += weight;
    for (const auto field : {&BoxF::x, &BoxF::y, &BoxF::width, &BoxF::height}) {
      if (weight > 0) mean.box.*field += weight / total_weight * (member.box.*field - mean.box.*field);
    }
    mean.score += member.score;
  }
  mean.score /= pass_count;
  return mean;
}

}  // namespace

ScoredBox score_candidate(const search::DenseCandidate& candidate, const model::Model& model,
                          const search::Plan& plan) {
  ScoredBox scored = {to_box(candidate.box), to_probability(candidate.logit), candidate.class_index,
                      candidate.neighbor_count};
  const bool is_mirrored = plan.dense_scans[candidate.window.scan].step_x < 0;
  for (int k = 0; k < std::ssize(model.keypoints.names); ++k) {
    const int index = is_mirrored ? model.keypoints.flip_indices[k] : k;
    scored.keypoints.push_back(to_point(candidate.keypoints[2 * index], candidate.keypoints[2 * index + 1]));
  }
  if (!candidate.verifier_outputs.empty()) {
    apply_verifier_outputs(candidate, model.verifier[0].graph, scored);
  } else if (!model.verifier.empty() && !plan.keeps_raw_proposals) {
    scored.score *= std::sqrt(scored.score);
  }
  if (plan.rotation) {
    scored.box = plan.rotation->bound_ellipse(scored.box);
    for (PointF& point : scored.keypoints) point = plan.rotation->to_image(point);
  }
  return scored;
}

std::vector<ScoredBox> apply_greedy_nms(std::vector<ScoredBox> boxes, int iou_percent) {
  const std::vector<size_t> suppressors = find_suppressors(boxes, iou_percent);
  std::vector<ScoredBox> kept;
  for (size_t i = 0; i < boxes.size(); ++i) {
    if (suppressors[i] == i) kept.push_back(std::move(boxes[i]));
  }
  return kept;
}

std::vector<ScoredBox> average_passes(std::vector<ScoredBox> boxes, int iou_percent, int pass_count) {
  const std::vector<size_t> suppressors = find_suppressors(boxes, iou_percent);
  std::map<size_t, std::vector<ScoredBox>> clusters;
  for (size_t i = 0; i < boxes.size(); ++i) {
    std::vector<ScoredBox>& members = clusters[suppressors[i]];
    if (std::ssize(members) < pass_count && !std::ranges::contains(members, boxes[i].pass, &ScoredBox::pass))
      members.push_back(std::move(boxes[i]));
  }
  std::vector<ScoredBox> averaged;
  for (const std::vector<ScoredBox>& members : std::views::values(clusters))
    averaged.push_back(average_members(members, pass_count));
  return averaged;
}

Detection to_detection(ScoredBox scored) {
  return {.box = to_fixed_box(scored.box).to_rect(),
          .neighbors = scored.neighbor_count,
          .score = std::round(1000 * scored.score) / 1000,
          .angle = scored.angle,
          .landmarks = std::move(scored.keypoints)};
}

}  // namespace detect::postprocess
