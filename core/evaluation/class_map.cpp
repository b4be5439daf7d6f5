#include "core/evaluation/class_map.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/text.hpp"
#include "core/io/annotations/choosing.hpp"

namespace detect::evaluation {
namespace {

/// The detector's labels for the chosen class. If the ground truth has one class, these are all labels.
/// Otherwise they are those with the class's name or, if there are none, those that name no other class.
std::set<std::string> select_class_labels(const io::Labels& ground_truth,
                                          const std::set<std::string>& labels) {
  if (io::count_used_classes(ground_truth) <= 1) return labels;
  if (labels.contains(ground_truth.chosen_class)) return {ground_truth.chosen_class};
  std::set<std::string> class_names, matching_labels, unknown_labels;
  for (const io::LabelClass& label_class : ground_truth.classes)
    class_names.insert(lower_case(label_class.name));
  for (const std::string& label : labels) {
    if (lower_case(label) == lower_case(ground_truth.chosen_class)) matching_labels.insert(label);
    if (!class_names.contains(lower_case(label))) unknown_labels.insert(label);
  }
  return matching_labels.empty() ? unknown_labels : matching_labels;
}

/// The mean of a metric over the classes that have objects, as in pycocotools.
double compute_class_mean(std::span<const Report> classes, double Report::* metric) {
  double sum = 0;
  int class_count = 0;
  for (const Report& report : classes) {
    sum += report.*metric;
    class_count += report.object_count > 0 ? 1 : 0;
  }
  return sum / std::max(class_count, 1);
}

}  // namespace

ClassMap::ClassMap(const io::Labels& ground_truth, const std::set<std::string>& detector_labels) {
  if (!ground_truth.chosen_class.empty() || io::count_used_classes(ground_truth) <= 1) {
    class_names_ = {ground_truth.chosen_class};
    for (const std::string& label : select_class_labels(ground_truth, detector_labels))
      class_by_detector_label_.emplace(label, 0);
    return;
  }
  for (const io::LabelClass& label_class : ground_truth.classes) {
    if (label_class.boxes > 0 &&
        class_by_name_.try_emplace(io::normalize_class_name(label_class.name), class_names_.size()).second)
      class_names_.push_back(label_class.name);
  }
  for (const std::string& label : detector_labels) {
    if (const auto entry = class_by_name_.find(io::normalize_class_name(label));
        entry != class_by_name_.end())
      class_by_detector_label_.emplace(label, entry->second);
  }
}

std::set<std::string> ClassMap::get_assigned_labels() const {
  const auto labels = std::views::keys(class_by_detector_label_);
  return {labels.begin(), labels.end()};
}

ImageBoxes ClassMap::split_by_class(const io::LabelledImage& image, Size size, int orientation,
                                    const ImageDetections& detections) const {
  ImageBoxes result;
  const auto add_detections = [&](std::span<const ImageDetections::Detection> source, auto destination) {
    for (const auto& [label, box] : source) {
      if (const auto entry = class_by_detector_label_.find(label); entry != class_by_detector_label_.end())
        (result.by_class[entry->second].*destination).push_back(box);
    }
  };
  add_detections(detections.detections, &ClassBoxes::detections);
  add_detections(detections.with_weak, &ClassBoxes::with_weak);

  io::PlacedBoxes all;
  io::PlacedBoxes ignored_for_all;
  const std::vector<BoxF> upright = io::upright_boxes(image, size, orientation);
  for (const auto [annotation, box] : std::views::zip(image.boxes, upright)) {
    const std::string& label = annotation.details.label;
    io::PlacedBoxes& destination =
        class_names_.size() == 1 ? result.by_class[0].ground_truth
        : label == io::kIgnoredForAll
            ? ignored_for_all
            : result.by_class[class_by_name_.at(io::normalize_class_name(label))].ground_truth;
    for (io::PlacedBoxes* boxes : {&all, &destination})
      boxes->add(box, annotation.ignored, size, image.origin);
  }
  for (ClassBoxes& boxes : std::views::values(result.by_class))
    std::ranges::copy(ignored_for_all.ignored, std::back_inserter(boxes.ground_truth.ignored));
  result.ignored_count = std::ssize(all.ignored);
  result.bad = std::move(all.bad);
  return result;
}

Report ClassMap::evaluate(std::span<const ImageBoxes> images, double iou_threshold) const {
  std::vector evaluators(class_names_.size(), Evaluator(iou_threshold));
  for (const ImageBoxes& image : images) {
    for (const auto& [class_index, boxes] : image.by_class) evaluators[class_index].add(boxes);
  }
  Evaluator pooled(iou_threshold);
  for (const Evaluator& evaluator : evaluators) pooled.merge(evaluator);

  Report report = pooled.make_report();
  report.image_count = std::ssize(images);
  report.ignored_count = 0;
  report.bad = {};
  for (const ImageBoxes& image : images) {
    report.ignored_count += image.ignored_count;
    report.bad += image.bad;
  }
  if (class_names_.size() == 1) return report;

  for (const auto [name, evaluator] : std::views::zip(class_names_, evaluators)) {
    Report& class_report = report.classes.emplace_back(evaluator.make_report());
    class_report.class_name = name;
    class_report.image_count = report.image_count;
  }
  report.average_precision = compute_class_mean(report.classes, &Report::average_precision);
  report.average_precision_50_95 = compute_class_mean(report.classes, &Report::average_precision_50_95);
  return report;
}

}  // namespace detect::evaluation
