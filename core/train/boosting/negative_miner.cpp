#include "core/train/boosting/negative_miner.hpp"

#include <algorithm>

#include "core/train/boosting/scan_bands.hpp"

namespace detect::train {
namespace {

/// A constant, so that mining stops at the same image for any thread count.
constexpr size_t kViewsPerBatch = 32;
/// Each epoch searches a random region of a larger image.
constexpr int64_t kMaxViewArea = 3'000'000;

/// Approximate, for a default search.
constexpr int64_t kWindowsPerPixel = 2;

double estimate_window_count(Size image) {
  return static_cast<double>(kWindowsPerPixel * std::min(image.area(), kMaxViewArea));
}

/// The cost of decoding and augmenting an image, in units of scanned windows.
int64_t estimate_overhead(Size image) {
  return image.area() / 8 + 2000;
}

/// A back end requires at least one stage, so an empty cascade gets one that accepts every window.
cascade::Cascade with_placeholder_stage(cascade::Cascade cascade) {
  const cascade::Node placeholder = {.feature = {{{{{0, 0, 2, 2}, -1}, {{0, 0, 1, 2}, 2}}}}};
  if (cascade.stages.empty()) cascade.stages.push_back({.trees = {{placeholder}}, .threshold = -1});
  return cascade;
}

}  // namespace

/// The state that the views of one call to `fill` share.
struct NegativeMiner::MiningPass {
  const model::Model& model;
  search::Backend& backend;
  size_t quota = 0;  ///< The maximum count of negatives from one view.
  double false_positive_rate = 1;
};

struct NegativeMiner::MiningResult {
  PatchSet negatives;
  int64_t window_count = 0;
  int64_t overhead = 0;
  double false_positive_count = 0;  ///< Extrapolated from the visited hits.
};

NegativeMiner::NegativeMiner(const Dataset& dataset, const Options& options, MakeBackend make_backend)
    : dataset_(dataset),
      images_(dataset.training.images),
      options_(options),
      make_backend_(std::move(make_backend)) {}

int64_t NegativeMiner::epoch_cost() const {
  int64_t cost = 0;
  for (const size_t index : images_.get_indices())
    cost += kWindowsPerPixel * images_.get_image_size(index).area() +
            estimate_overhead(images_.get_image_size(index));
  return cost;
}

void NegativeMiner::fill(MiningState& mining, const cascade::Cascade& cascade, const StageSchedule& schedule,
                         const std::function<void()>& on_progress) const {
  double window_count = 0;
  double false_positive_count = 0;
  const auto should_continue = [&] {
    // False positives are clustered, so the target counts as reached only with a margin of 30.
    const bool is_target_reached =
        false_positive_count + 30 < schedule.target_false_positive_rate * window_count;
    return mining.negatives.size() < schedule.sample_count && mining.total_cost < schedule.mining_budget &&
           !is_target_reached;
  };
  if (!should_continue()) return;
  const auto models = std::make_shared<const std::vector<model::Model>>(
      1, model::Model::from_cascade(with_placeholder_stage(cascade)));
  const std::unique_ptr<search::Backend> backend = make_backend_({.models = models, .is_short_lived = true});
  // While false positives are frequent, take a few from each of many images, for diversity.
  const size_t min_source_count = std::clamp<size_t>(images_.size(), 64, 128);
  MiningPass pass = {models->front(), *backend, divide_up(schedule.sample_count, min_source_count),
                     mining.false_positive_rate};

  double max_false_positive_count = 0;
  while (should_continue()) {
    const double remaining_window_count = std::min(
        static_cast<double>(schedule.mining_budget - mining.total_cost),
        static_cast<double>(schedule.sample_count - mining.negatives.size()) / mining.false_positive_rate);
    backend->expect(
        static_cast<int64_t>(remaining_window_count / estimate_window_count(images_.get_image_size(0))));

    std::vector<size_t> indices(kViewsPerBatch);
    for (size_t k = 0; k < indices.size(); ++k) indices[k] = (mining.view_count + k) % images_.size();
    std::vector<MiningResult> results(indices.size());
    images_.read(indices, [&](size_t k, const AnnotatedImage& image) {
      results[k] = search(image, mining.view_count + k, pass);
    });

    for (const MiningResult& result : results) {
      mining.negatives.append(result.negatives);
      mining.total_cost += result.window_count + result.overhead;
      window_count += static_cast<double>(result.window_count);
      false_positive_count += result.false_positive_count;
      if (result.false_positive_count > max_false_positive_count)
        mining.hardest_image_index = mining.view_count % images_.size();
      max_false_positive_count = std::max(max_false_positive_count, result.false_positive_count);
      ++mining.view_count;
    }
    pass.false_positive_rate = mining.false_positive_rate = (false_positive_count + 1) / (window_count + 1);
    on_progress();
  }
}

NegativeMiner::MiningResult NegativeMiner::search(const AnnotatedImage& image, uint64_t view_index,
                                                  const MiningPass& pass) const {
  Random random(options_.seed, RandomStreamId::view, {view_index});
  const AnnotatedImage view = make_mining_view(image, view_index, dataset_, options_, random);

  const double expected = pass.false_positive_rate * estimate_window_count(view.gray.size());
  const double row_fraction = std::clamp(4 * static_cast<double>(pass.quota) / expected, 0.02, 1.0);
  ScanBands bands(view.gray.view(), pass.model, row_fraction, random);
  MiningResult result = {
      {pass.model.cascade().window}, bands.plan().window_count(), estimate_overhead(image.gray.size())};
  if (result.window_count == 0) return result;

  const search::Search search = {view.gray.view(), &bands.plan()};
  search::WindowHits hits =
      std::move(pass.backend.run({.searches = {&search, 1}, .max_hits = result.window_count})[0].windows);
  std::ranges::sort(hits);
  size_t visited_count = 0;
  for (; visited_count < hits.size() && result.negatives.size() < pass.quota; ++visited_count) {
    std::swap(hits[visited_count], hits[visited_count + random.uniform_index(hits.size() - visited_count)]);
    if (is_background(to_box(bands.get_box(hits[visited_count])), view, dataset_.geometry))
      bands.copy_window(hits[visited_count], result.negatives.add());
  }
  if (visited_count > 0)
    result.false_positive_count =
        static_cast<double>(result.negatives.size() * hits.size()) / static_cast<double>(visited_count);
  return result;
}

AnnotatedImage make_mining_view(const AnnotatedImage& image, uint64_t view_index, const Dataset& dataset,
                                const Options& options, Random& random) {
  const uint64_t epoch = view_index / dataset.training.images.size();
  AnnotatedImage view = sample_region(image, kMaxViewArea, random);
  if (epoch > 0) view = augment_image(view, options.mirror, random);
  const std::vector<ObjectCrop>& crops = dataset.training.crops;
  if (dataset.needs_compositing && view.is_background() && random.bernoulli(0.5))
    view = paste_object(crops[random.uniform_index(crops.size())], view.gray.view(), random);
  return view;
}

bool is_background(const BoxF& window, const AnnotatedImage& view, const WindowGeometry& geometry) {
  constexpr double kMinObjectIou = 0.3;
  // A window on a small part of an object is a negative, as is one that is much larger than the object.
  const auto overlaps_object = [&](const BoxF& box) {
    return compute_iou(window, geometry.compute_window(box, view.gray.size())) >= kMinObjectIou ||
           compute_iou(window, box) >= kMinObjectIou;
  };
  // An ignored box may hold a crowd of objects of any size.
  const auto overlaps_ignored = [&](const BoxF& box) {
    return overlaps_object(box) || compute_intersection_area(window, box) >= window.area() / 2;
  };
  return std::ranges::none_of(view.objects, overlaps_object) &&
         std::ranges::none_of(view.ignored, overlaps_ignored);
}

}  // namespace detect::train
