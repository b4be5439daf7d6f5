#include "engine/detector.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/stopwatch.hpp"
#include "core/image/gray.hpp"
#include "core/postprocess/filters.hpp"
#include "core/postprocess/seam.hpp"
#include "engine/region_results.hpp"

namespace detect::engine {

using postprocess::Detection;

namespace {

/// From the coordinates of the searched `bounds` to the image's. Landmarks are rounded to a tenth of a pixel.
void move_to_image(Detection& detection, const Rect& bounds) {
  detection.translate(bounds.x, bounds.y);
  const auto round_tenths = [](double value) {
    return std::round(10 * value) / 10 + 0.0;
  };  // Adding 0 turns -0 into 0.
  for (PointF& point : detection.landmarks) point = {round_tenths(point.x), round_tenths(point.y)};
}

void move_to_image(std::vector<Detection>& detections, const PendingDetection& pending) {
  const Rect& bounds = pending.bounds;
  if (pending.wrapped) {
    for (Detection& detection : detections) detection.translate(-pending.wrapped->get_margin(), 0);
    postprocess::split_at_seam(detections, bounds.width);
    postprocess::sort_detections(detections);
  }
  for (Detection& detection : detections) move_to_image(detection, bounds);
}

}  // namespace

Detector::Detector(DetectorConfig config, DetectionOptions options, const DeviceOptions& device,
                   ThreadPool& pool)
    : config_(std::move(config)),
      options_(std::move(options)),
      factory_(std::in_place, device.choice, pool, device.log),
      own_backend_(
          factory_->make_backend({config_.models, search::to_plan_kind(options_.pyramid), device.profile})),
      backend_(*own_backend_) {}

Detector::Detector(DetectorConfig config, DetectionOptions options, search::Backend& backend)
    : config_(std::move(config)), options_(std::move(options)), backend_(backend) {}

std::vector<Detection> Detector::detect(const InputImage& image, bool wraps) const {
  PendingDetection pending = start(image, wraps);
  return finish(pending);
}

PendingDetection Detector::start(const InputImage& image, bool wraps) const {
  const Size size = image.size();
  PendingDetection pending = {.bounds = intersect(options_.region.value_or(whole(size)), whole(size))};
  if (options_.region && pending.bounds.size().empty()) {
    const Rect& region = *options_.region;
    fail(ErrorCode::bad_region,
         "the region {},{},{},{} lies outside the {}x{} image; give X,Y,WIDTH,HEIGHT within it", region.x,
         region.y, region.width, region.height, size.width, size.height);
  }
  InputImage searched = image.crop(pending.bounds);
  if (options_.equalize) {
    pending.equalized = equalize(searched.luma);
    searched.luma = pending.equalized.view();
  }
  // The other pyramids reproduce OpenCV's boxes.
  if (wraps && pending.bounds.width == size.width && options_.pyramid == search::Pyramid::gaussian) {
    const Allocate allocate = std::bind_front(&search::Backend::allocate, &backend_);
    searched = pending.wrapped.emplace(searched, allocate).get_planes();
  }

  std::vector<Region> regions;
  if (config_.enclosing_groups.empty()) {
    regions.push_back({whole(searched.size()), options_.min_size.on(size), options_.max_size.on(size)});
  } else {
    start_searches(searched, {{whole(searched.size())}}, config_.enclosing_groups, pending);
    pending.enclosing = std::move(collect_regions(pending, options_)[0]);
    filter_detections(pending.enclosing);
    // The size limits apply to the enclosed objects; a percentage is then of the enclosing box.
    for (const Detection& parent : pending.enclosing)
      regions.push_back(
          {parent.box, options_.min_size.on(parent.box.size()), options_.max_size.on(parent.box.size())});
  }
  start_searches(searched, regions, config_.groups, pending);
  return pending;
}

std::vector<Detection> Detector::finish(PendingDetection& pending) const {
  const bool has_parents = !config_.enclosing_groups.empty();
  std::vector<Detection> detections;
  int region_index = 0;
  for (std::vector<Detection>& in_region : collect_regions(pending, options_)) {
    for (Detection& detection : in_region) {
      if (has_parents) detection.parent = region_index;
      detections.push_back(std::move(detection));
    }
    ++region_index;
  }
  filter_detections(detections);
  if (has_parents) {
    detections.insert(detections.begin(), pending.enclosing.begin(), pending.enclosing.end());
    postprocess::sort_detections(detections);
  }
  move_to_image(detections, pending);
  return detections;
}

std::vector<Detection> Detector::find_weak_boxes(PendingDetection& pending,
                                                 std::span<const Detection> kept) const {
  DetectionOptions lenient = options_.with_weak_boxes();
  lenient.min_neighbors = 1;
  std::vector<Detection> weak;
  for (std::vector<Detection>& in_region : collect_regions(pending, lenient)) {
    move_to_image(in_region, pending);
    for (Detection& detection : in_region) {
      // Neighbors in a crowd touch, so this takes a third of the smaller box.
      const auto is_same_object = [&](const Detection& other) {
        return compute_containment(to_box(detection.box), to_box(other.box)) >= 1.0 / 3 &&
               detection.label == other.label;
      };
      if (std::ranges::none_of(kept, is_same_object)) weak.push_back(std::move(detection));
    }
  }
  std::ranges::sort(weak, postprocess::comes_before);
  return weak;
}

void Detector::start_searches(const InputImage& image, const std::vector<Region>& regions,
                              std::span<const LabelGroup> groups, PendingDetection& pending) const {
  Stopwatch watch;
  pending.regions.clear();
  std::vector<search::Search> searches;
  for (const Region& region : regions) {
    const std::shared_ptr<const RegionPlans> plans = planner_.get_plans(region, groups);
    pending.regions.push_back({region, plans});
    for (const search::Plan& plan : plans->plans) {
      searches.push_back({image.crop(region.bounds), &plan, plans});
      pending.stats.window_count += plan.window_count();
    }
  }
  pending.stats.plan_seconds += watch.lap();
  pending.future = backend_.start({searches, options_.max_candidates});
  pending.stats.search_seconds += watch.lap();
}

std::vector<std::vector<Detection>> Detector::collect_regions(PendingDetection& pending,
                                                              const DetectionOptions& options) const {
  Stopwatch watch;
  if (const std::unique_ptr<search::SearchFuture> future = std::move(pending.future)) {
    pending.results = future->take();
    for (const search::SearchResult& result : pending.results)
      pending.stats.candidate_count += std::ssize(result);
  }
  pending.stats.search_seconds += watch.lap();

  std::vector<std::vector<Detection>> detections;
  detections.reserve(pending.regions.size());
  std::span<const search::SearchResult> remaining = pending.results;
  for (const PlannedRegion& planned : pending.regions) {
    detections.push_back(collect_detections(planned, remaining, *config_.models, options));
    remaining = remaining.subspan(planned.plans->plans.size());
    // The regions of enclosing boxes have no duplicates, since those boxes have none.
    if (pending.wrapped && pending.enclosing.empty())
      postprocess::remove_seam_duplicates(detections.back(), pending.bounds.width,
                                          pending.wrapped->get_margin());
  }
  pending.stats.group_seconds += watch.lap();
  return detections;
}

void Detector::filter_detections(std::vector<Detection>& detections) const {
  std::erase_if(detections, [&](const Detection& detection) {
    return detection.score < options_.get_min_score(detection.label).value_or(0);
  });
  std::ranges::sort(detections, postprocess::comes_before);
  if (options_.largest) postprocess::keep_largest(detections);
}

}  // namespace detect::engine
