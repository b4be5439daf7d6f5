#include "engine/region_results.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/postprocess/dense_nms.hpp"
#include "core/postprocess/filters.hpp"
#include "core/postprocess/group_windows.hpp"
#include "core/postprocess/weighted_nms.hpp"

namespace detect::engine {
namespace {

using postprocess::Detection;

/// One dense model's boxes, by their passes' angle and `averaged_pass_count`.
using DenseBoxes = std::map<std::pair<double, int>, std::vector<postprocess::ScoredBox>>;

/// The results of all passes of one label group, in the region's coordinates.
struct PooledResults {
  postprocess::WindowVotes windows;
  std::vector<postprocess::WeightedCandidate> candidates;
  std::map<int, DenseBoxes> dense_boxes;  ///< By model index.
};

/// Nothing if the box lies outside the image.
std::optional<Rect> to_image_box(const search::Plan& plan, const Rect& box) {
  return plan.rotation ? plan.rotation->to_image(box) : box;
}

void pool_results(const search::Plan& plan, const RegionPlans::PassMap& passes,
                  const search::SearchResult& result, std::span<const LabelGroup> groups,
                  std::span<const model::Model> models, std::span<PooledResults> pools) {
  std::vector<RegionPlans::PassRef> pass_by_scan;
  pass_by_scan.reserve(plan.scans.size());
  for (const search::Scan& scan : plan.scans) pass_by_scan.push_back(passes.at({scan.model_index, 0}));

  for (const search::WindowHit& hit : result.windows) {
    const std::optional<Rect> box = to_image_box(plan, plan.get_box(hit));
    if (!box) continue;
    const auto [group_index, pass] = pass_by_scan[hit.scan];
    const double weight =
        pass->weight * (plan.scans[hit.scan].scale < 2 ? groups[group_index].small_vote_weight : 1);
    pools[group_index].windows.boxes.push_back(*box);
    pools[group_index].windows.votes.push_back({weight, pass->angle});
  }
  for (const search::Candidate& candidate : result.candidates) {
    const std::optional<Rect> box = to_image_box(plan, candidate.box.to_rect());
    if (!box) continue;
    const auto [group_index, pass] = pass_by_scan[candidate.window.scan];
    pools[group_index].candidates.push_back({plan.rotation ? FixedBox::from_rect(*box) : candidate.box,
                                             candidate.logit, candidate.neighbor_count, pass->weight,
                                             pass->angle});
  }
  for (const search::DenseCandidate& candidate : result.dense_candidates) {
    const int model_index = plan.dense_scans[candidate.window.scan].model_index;
    const auto [group_index, pass] = passes.at({model_index, candidate.class_index});
    postprocess::ScoredBox box = postprocess::score_candidate(candidate, models[model_index], plan);
    box.score *= pass->weight;
    box.angle = pass->angle;
    box.pass = pass->dense_pass;
    pools[group_index].dense_boxes[model_index][{pass->angle, pass->averaged_pass_count}].push_back(
        std::move(box));
  }
}

/// A network's boxes have sizes and positions of their own, so the plan cannot ensure this.
bool fits_region(const Rect& box, const Region& region) {
  return postprocess::meets_size_limits(box.size(), region.min_size, region.max_size) &&
         4 * intersect(box, whole(region.bounds.size())).size().area() >= box.size().area();
}

/// A network's box may be strong with one neighbor, so the score decides unless the user sets
/// `min_neighbors`.
bool meets_thresholds(const Detection& detection, const LabelGroup& group, const DetectionOptions& options) {
  if (options.min_neighbors && *options.min_neighbors <= 1) return true;
  const double default_score = options.prefer_recall ? group.recall_min_score : group.min_score;
  return detection.neighbors > options.min_neighbors.value_or(0) &&
         detection.score >= options.get_min_score(group.label).value_or(default_score);
}

std::vector<postprocess::ScoredBox> merge_dense_boxes(DenseBoxes pooled, int iou_percent, bool is_raw) {
  std::vector<postprocess::ScoredBox> merged;
  for (auto& [key, boxes] : pooled) {
    const int averaged_pass_count = key.second;
    if (averaged_pass_count > 1 && !is_raw)
      boxes = postprocess::average_passes(std::move(boxes), iou_percent, averaged_pass_count);
    std::ranges::move(boxes, std::back_inserter(merged));
  }
  return is_raw ? merged : postprocess::apply_greedy_nms(std::move(merged), iou_percent);
}

std::vector<Detection> merge_results(PooledResults pool, const LabelGroup& group, const Region& region,
                                     std::span<const model::Model> models, const DetectionOptions& options) {
  const bool is_raw = options.min_neighbors == 0;
  std::vector<Detection> detections = postprocess::group_windows(
      pool.windows, {options.min_neighbors.value_or(DetectionOptions::kPlainMinNeighbors),
                     options.scale_factor.value_or(DetectionOptions::kPlainScaleFactor),
                     group.votes_per_neighbor, group.is_weighted, group.reports_angles});
  const auto add_scored = [&](Detection detection) {
    if (!group.reports_angles) detection.angle.reset();
    if (!options.landmarks) detection.landmarks = {};
    if (fits_region(detection.box, region) && meets_thresholds(detection, group, options))
      detections.push_back(std::move(detection));
  };
  for (Detection& detection : postprocess::apply_weighted_nms(std::move(pool.candidates), is_raw))
    add_scored(std::move(detection));
  for (auto& [model_index, boxes] : pool.dense_boxes) {
    const int iou_percent = models[model_index].dense()->nms_iou_percent;
    for (postprocess::ScoredBox& box : merge_dense_boxes(std::move(boxes), iou_percent, is_raw))
      add_scored(postprocess::to_detection(std::move(box)));
  }
  for (Detection& detection : detections) detection.label = group.label;

  // The passes of verified cascades are merged already, and so are those of one dense model.
  const bool has_unmerged_passes = (group.votes_per_neighbor > 0 && group.passes.size() > 1) ||
                                   (!pool.dense_boxes.empty() && group.model_count > 1);
  if (is_raw || !has_unmerged_passes) return detections;
  return postprocess::suppress_duplicates(std::move(detections), group.model_count > 1);
}

}  // namespace

std::vector<Detection> collect_detections(const PlannedRegion& planned,
                                          std::span<const search::SearchResult> results,
                                          std::span<const model::Model> models,
                                          const DetectionOptions& options) {
  const Region& region = planned.region;
  const RegionPlans& plans = *planned.plans;
  std::vector<PooledResults> pools(plans.groups.size());
  if (pools.size() == 1 && plans.plans.size() == 1) {
    pools[0].windows.boxes.reserve(results[0].windows.size());
    pools[0].windows.votes.reserve(results[0].windows.size());
  }
  for (size_t i = 0; i < plans.plans.size(); ++i)
    pool_results(plans.plans[i], plans.passes[i], results[i], plans.groups, models, pools);

  // OpenCV lets clipping break the minimum size.
  const Size min_size = options.pyramid == search::Pyramid::gaussian ? region.min_size : Size{};
  std::vector<Detection> detections;
  for (size_t i = 0; i < pools.size(); ++i) {
    for (Detection& detection :
         merge_results(std::move(pools[i]), plans.groups[i], region, models, options)) {
      detection.box = postprocess::clip_box(detection.box, region.bounds.size(), min_size);
      detection.translate(region.bounds.x, region.bounds.y);
      detections.push_back(std::move(detection));
    }
  }
  return detections;
}

}  // namespace detect::engine
