#include "engine/training/validation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <ranges>

#include "engine/training/evaluation_detector.hpp"

namespace detect::engine {
namespace {

constexpr size_t kMaxValidationImageCount = 400;

struct ValidatedImage {
  evaluation::ClassBoxes boxes;
  std::string file;  ///< Empty for a composite.
};

evaluation::ClassBoxes detect_boxes(const EvaluationDetector& detector, const train::AnnotatedImage& image) {
  PendingDetection pending = detector.start(image.gray.view());
  const evaluation::ImageDetections detections = detector.finish(image.gray.view(), pending);
  evaluation::ClassBoxes boxes = {{image.objects, image.ignored}};
  for (const auto& detection : detections.detections) boxes.detections.push_back(detection.box);
  for (const auto& detection : detections.with_weak) boxes.with_weak.push_back(detection.box);
  return boxes;
}

/// Enlarges the object to at least 2.5 times the window. At the window's size it would be covered by fewer
/// windows than is typical in real images.
train::ObjectCrop upscale_crop(const train::ObjectCrop& crop, const train::WindowGeometry& geometry) {
  const double zoom = std::max(1.0, 2.5 / geometry.compute_scale(crop.box));
  const train::AffineTransform transform = {.scale_x = 1 / zoom, .scale_y = 1 / zoom};
  Image pixels({static_cast<int>(zoom * crop.pixels.width()), static_cast<int>(zoom * crop.pixels.height())});
  warp_affine(crop.pixels.view(), transform, train::BorderMode::reflect, pixels.view());
  return {std::move(pixels), transform.to_target(crop.box)};
}

std::vector<ValidatedImage> validate_composites(const train::Dataset& dataset, uint64_t seed,
                                                const EvaluationDetector& detector) {
  const std::vector<train::ObjectCrop>& crops = dataset.validation.crops;
  const train::ImageCache& images = dataset.validation.images.background_indices().empty()
                                        ? dataset.training.images
                                        : dataset.validation.images;
  const std::vector<size_t>& backgrounds = images.background_indices();
  if (backgrounds.empty()) return {};
  std::vector<size_t> indices(crops.size());
  for (size_t k = 0; k < indices.size(); ++k) indices[k] = backgrounds[k % backgrounds.size()];
  std::vector<ValidatedImage> results(indices.size());
  images.read(indices, [&](size_t k, const train::AnnotatedImage& background) {
    train::Random random(seed, train::RandomStreamId::compositing, {k});
    results[k].boxes = detect_boxes(
        detector, paste_object(upscale_crop(crops[k], dataset.geometry), background.gray.view(), random));
  });
  return results;
}

evaluation::Report make_report(std::span<const ValidatedImage> images) {
  evaluation::Evaluator evaluator;
  for (const ValidatedImage& image : images) evaluator.add(image.boxes);
  return evaluator.make_report();
}

/// Halfway between the score with the best F1 and the next lower one. A small split may have no false
/// positives, so the result is at least a probability of 0.5.
double select_min_score(const evaluation::Report& report) {
  constexpr double kLowerBound = 0.5;
  const double best = report.best.value_or(evaluation::OperatingPoint{}).min_score;
  const auto next = std::ranges::find_if(
      report.curve, [&](const evaluation::OperatingPoint& point) { return point.min_score < best; });
  const double next_score = std::max(next == report.curve.end() ? 0 : next->min_score, kLowerBound);
  return std::clamp(std::ceil(500 * (best + next_score)) / 1000, kLowerBound, 0.9);
}

std::string find_unlabeled_object(std::span<const ValidatedImage> images) {
  std::vector<double> true_positive_scores;
  evaluation::ScoredBox strongest;
  std::string strongest_file;
  for (const auto& [boxes, file] : images) {
    // The low threshold keeps a poorly localized detection from counting as an unlabeled object.
    const evaluation::Matching matching =
        evaluation::Matcher(boxes.ground_truth).match(boxes.detections, 0.01);
    for (const auto [detection, result] : std::views::zip(boxes.detections, matching.results)) {
      const auto intersects = [&](const BoxF& object) {
        return compute_intersection_area(object, detection.bounds) > 0;
      };
      if (result == evaluation::MatchResult::true_positive) true_positive_scores.push_back(detection.score);
      if (result != evaluation::MatchResult::false_positive || file.empty() ||
          detection.score <= strongest.score || std::ranges::any_of(boxes.ground_truth.objects, intersects)) {
        continue;
      }
      strongest = detection;
      strongest_file = file;
    }
  }
  std::ranges::sort(true_positive_scores);
  if (true_positive_scores.empty() || strongest.score < true_positive_scores[true_positive_scores.size() / 2])
    return "";
  const BoxF& box = strongest.bounds;
  return std::format("{} at {:g},{:g},{:g},{:g}", strongest_file, box.x, box.y, box.width, box.height);
}

}  // namespace

size_t count_validation_images(const train::Dataset& dataset) {
  return dataset.validation.crops.size() +
         std::min(dataset.validation.images.size(), kMaxValidationImageCount);
}

ValidationResult validate_cascade(const model::Model& model, const train::Dataset& dataset, uint64_t seed,
                                  const train::MakeBackend& make_backend) {
  const DetectorConfig config = DetectorConfig::make(std::array{model::LoadedModel{model}}, nullptr, {});
  const std::unique_ptr<search::Backend> backend =
      make_backend({.models = config.models, .is_short_lived = true});
  const Detector default_detector(config, {}, *backend);
  const EvaluationDetector detector(default_detector);

  std::vector<ValidatedImage> validated = validate_composites(dataset, seed, detector);
  ValidationResult result = {.composite_count = validated.size()};
  const train::ImageCache& split = dataset.validation.images;
  result.is_on_training_data = validated.empty() && split.size() == split.background_indices().size();

  const train::ImageCache& images = result.is_on_training_data ? dataset.training.images : split;
  result.image_count = std::min(images.size(), kMaxValidationImageCount);
  validated.resize(result.composite_count + result.image_count);
  images.read(std::span<const size_t>(images.get_indices()).first(result.image_count),
              [&](size_t k, const train::AnnotatedImage& image) {
                validated[result.composite_count + k] = {detect_boxes(detector, image), images.file(k)};
              });

  if (model.verified_scan()) {
    result.min_score = select_min_score(make_report(validated));
    for (auto& [boxes, file] : validated) {
      boxes.detections = boxes.with_weak;
      std::erase_if(boxes.detections,
                    [&](const evaluation::ScoredBox& box) { return box.score < result.min_score; });
    }
  }
  result.report = make_report(validated);
  result.unlabeled_object_hint = find_unlabeled_object(validated);
  return result;
}

}  // namespace detect::engine
