#include "app/commands/train/dense_summary.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <span>

#include "app/cli/console.hpp"
#include "app/commands/train/summary.hpp"
#include "core/evaluation/report.hpp"

namespace detect::app {
namespace {

/// A class is weak below this average precision.
constexpr double kMinGoodAveragePrecision = 0.8;
constexpr size_t kMaxListedClassCount = 8;
constexpr size_t kMinSufficientObjectCount = 200;
constexpr size_t kMinSufficientImageCount = 100;
/// In pixels of the model's first level.
constexpr double kMinDetectableSize = 12;

struct ClassStatistics {
  size_t object_count = 0;
  size_t image_count = 0;
  size_t small_object_count = 0;
};

ClassStatistics count_class_objects(const train::dense::DatasetSplit& split, int class_index, double scale) {
  ClassStatistics statistics;
  for (const train::dense::ImageAnnotations& image : split.annotations) {
    const size_t previous_count = statistics.object_count;
    for (const train::dense::AnnotatedObject& object : image.objects) {
      if (object.class_index != class_index) continue;
      ++statistics.object_count;
      statistics.small_object_count += scale * std::sqrt(object.box.area()) < kMinDetectableSize;
    }
    statistics.image_count += statistics.object_count > previous_count;
  }
  return statistics;
}

/// The most probable cause of a low average precision, and its remedy.
std::string recommend_for_class(const evaluation::Report& report, const ClassStatistics& statistics) {
  if (statistics.object_count < kMinSufficientObjectCount ||
      statistics.image_count < kMinSufficientImageCount) {
    return std::format("It has only {} in {} to learn from. Label at least {} in {}.",
                       format_quantity(statistics.object_count, "object"),
                       format_quantity(statistics.image_count, "image"), kMinSufficientObjectCount,
                       format_quantity(kMinSufficientImageCount, "image"));
  }
  if (3 * statistics.small_object_count > statistics.object_count)
    return "Many of its objects are too small for this model. Use images of a higher resolution, or give it "
           "a model of its own with --class.";
  if (report.false_positive_count > report.object_count - report.true_positive_count)
    return "Most errors are false positives. Look for objects that have no box or another class, or add "
           "--backgrounds with the things that it confuses.";
  return "Most errors are misses. Label more varied images, or try --effort long.";
}

std::vector<std::string> list_weak_classes(const train::dense::Dataset& dataset, double scale,
                                           const evaluation::Report& total) {
  std::vector<std::pair<double, std::string>> ranked;
  for (const auto& [index, name] : std::views::enumerate(dataset.class_names)) {
    const auto found = std::ranges::find(total.classes, name, &evaluation::Report::class_name);
    const evaluation::Report absent;
    const evaluation::Report& report = dataset.class_names.size() == 1 ? total
                                       : found == total.classes.end()  ? absent
                                                                       : *found;
    if (report.object_count == 0) {
      ranked.emplace_back(
          1, std::format("'{}' is not measured, since no validation image has it. Label it in more images.",
                         name));
    } else if (report.average_precision < kMinGoodAveragePrecision) {
      ranked.emplace_back(
          report.average_precision,
          std::format("'{}' is weak, with an average precision of {}. {}", name,
                      evaluation::format_percent(report.average_precision),
                      recommend_for_class(
                          report, count_class_objects(dataset.training, static_cast<int>(index), scale))));
    }
  }
  std::ranges::sort(ranked);
  std::vector<std::string> lines;
  for (std::string& line : ranked | std::views::values | std::views::take(kMaxListedClassCount))
    lines.push_back(std::move(line));
  if (ranked.size() > lines.size())
    lines.push_back(
        std::format("{} more of the classes are weak or not measured.", ranked.size() - lines.size()));
  return lines;
}

std::string format_dense_heading(const train::dense::Dataset& dataset,
                                 const engine::DenseValidation& validation) {
  const std::string images = format_quantity(validation.report.image_count, "image");
  if (validation.uses_training_images)
    return std::format("On {} of the training, since there are too few for a validation split:", images);
  const bool has_composites = std::ranges::any_of(
      dataset.validation.annotations, [](const auto& image) { return image.composite.has_value(); });
  return std::format(
      "On {} of the validation split{}:", images,
      has_composites ? ", with pasted examples. Objects in real images are harder to find" : "");
}

}  // namespace

std::string describe_dense_plan(const train::dense::Dataset& dataset,
                                const train::dense::TrainingPlan& plan) {
  const size_t class_count = dataset.class_names.size(), keypoint_count = dataset.keypoints.names.size();
  return std::format("learning {} {}{} from {} in {}{}, at scale {:.3g}, in steps of {} crops", class_count,
                     class_count == 1 ? "class" : "classes",
                     keypoint_count > 0 ? " and " + format_quantity(keypoint_count, "keypoint") : "",
                     format_quantity(dataset.training.list_object_sizes().size(), "object"),
                     format_quantity(dataset.training.files.size(), "image"),
                     dataset.example_count > 0
                         ? ", with copies of " + format_quantity(dataset.example_count, "example")
                         : "",
                     plan.sampling.scale, plan.networks[0].task.batch_size);
}

std::string format_dense_summary(const std::string& output_path, const train::dense::Dataset& dataset,
                                 const model::Model& model, const engine::DenseValidation& validation) {
  return std::format(
      "Wrote {}, a dense model{} with a default --min-score of {:g}.\n\n{}\n{}{}", printable(output_path),
      model.verifier.empty() ? "" : " and its verifier,", validation.min_score,
      format_dense_heading(dataset, validation), evaluation::format_report(validation.report),
      format_closing_text(list_weak_classes(dataset, model.dense()->scale, validation.report), output_path));
}

}  // namespace detect::app
