#include "engine/training/dense_validation.hpp"

#include <ranges>

#include "core/evaluation/class_map.hpp"

#include "engine/detector.hpp"

namespace detect::engine {
namespace {

/// The middle of the scores whose F1 is within 1% of the best. On a small split the best one alone is noisy.
double choose_dense_min_score(const evaluation::Report& report) {
  const auto compute_f1 = [](const evaluation::OperatingPoint& point) {
    return 2 * point.precision * point.recall / std::max(point.precision + point.recall, 1e-9);
  };
  if (!report.best) return 0.5;
  const auto is_near_best = [&](const auto& point) {
    return compute_f1(point) >= 0.99 * compute_f1(*report.best);
  };
  const auto highest = std::ranges::find_if(report.curve, is_near_best);
  const auto past_lowest = std::ranges::find_if(report.curve | std::views::reverse, is_near_best).base();
  const double lowest = past_lowest == report.curve.end() ? 0 : past_lowest->min_score;
  return std::clamp(std::ceil(50 * (highest->min_score + lowest)) / 100, 0.1, 0.9);
}

}  // namespace

DenseValidation validate_dense_model(const model::Model& model, const train::dense::Dataset& dataset,
                                     ThreadPool& pool) {
  constexpr size_t kMaxImageCount = 400;
  DenseValidation validation = {.uses_training_images = dataset.validation.list_object_sizes().empty()};
  const train::dense::DatasetSplit& split =
      validation.uses_training_images ? dataset.training : dataset.validation;
  const auto files = std::span(split.files).first(std::min(split.files.size(), kMaxImageCount));

  io::Labels labels;
  for (const std::string& name : dataset.class_names) labels.classes.push_back({.name = name, .boxes = 1});
  const evaluation::ClassMap classes(labels, {dataset.class_names.begin(), dataset.class_names.end()});
  const DetectorConfig config = DetectorConfig::make(
      std::array{model::LoadedModel{model, dataset.class_names.size() == 1 ? dataset.class_names[0] : ""}},
      nullptr, {});
  const Detector detector(config, DetectionOptions().with_weak_boxes(), {{search::DeviceChoice::cpu}}, pool);
  std::vector<evaluation::ImageBoxes> images(files.size());
  const auto process = [&](size_t i, const io::DecodedImage& decoded) {
    evaluation::ImageDetections detections;
    for (const postprocess::Detection& found : detector.detect(decoded.get_planes()))
      detections.with_weak.push_back({found.label, {to_box(found.box), found.score}});
    images[i] = classes.split_by_class(files[i], decoded.gray.size(), decoded.orientation, detections);
  };
  train::dense::read_dataset_images(files, split.annotations, process, pool);

  validation.min_score = choose_dense_min_score(classes.evaluate(images, 0.5));
  for (evaluation::ImageBoxes& image : images) {
    for (evaluation::ClassBoxes& boxes : std::views::values(image.by_class)) {
      std::ranges::copy_if(
          boxes.with_weak, std::back_inserter(boxes.detections),
          [&](const evaluation::ScoredBox& box) { return box.score >= validation.min_score; });
    }
  }
  validation.report = classes.evaluate(images, 0.5);
  return validation;
}

}  // namespace detect::engine
