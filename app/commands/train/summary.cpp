#include "app/commands/train/summary.hpp"

#include <algorithm>
#include <cctype>
#include <format>

#include "app/cli/console.hpp"
#include "core/base/shell.hpp"
#include "core/evaluation/report.hpp"

namespace detect::app {
namespace {

std::string describe_stop_reason(train::StopReason reason) {
  switch (reason) {
    case train::StopReason::target_rate_reached:
      return "the target false positive rate is reached";
    case train::StopReason::negatives_exhausted:
      return "mining finds no more negatives";
    case train::StopReason::positives_exhausted:
      return "too few positives pass";
    case train::StopReason::no_progress:
      break;
  }
  return "the remaining negatives cannot be separated from the object";
}

std::string format_validation_heading(const engine::ValidationResult& validation) {
  if (validation.is_on_training_data)
    return "There are too few images for a validation split. On the training images, which overestimates the "
           "accuracy:";
  const std::string images = format_quantity(validation.image_count, "validation image");
  if (validation.composite_count == 0) return std::format("On {}:", images);
  return std::format("On {} pasted onto backgrounds{}.\nObjects in real images are harder to find.",
                     format_quantity(validation.composite_count, "validation example"),
                     validation.image_count > 0 ? ", and " + images : "");
}

std::vector<std::string> make_recommendations(const train::Dataset& dataset, const train::State& state,
                                              const engine::ValidationResult& validation) {
  const train::StopReason stop_reason = state.stop_reason.value();
  const train::ImageCache& images = dataset.training.images;
  const bool has_verifier = !state.model.verifier.empty();
  std::vector<std::string> lines;
  if (!validation.unlabeled_object_hint.empty()) {
    lines.push_back(std::format(
        "A false positive outscores half of the true positives: {}. If it is an object, label it, "
        "and look for others that have no label.",
        validation.unlabeled_object_hint));
  }
  // The validation split has similar backgrounds, so the report cannot show this.
  const bool has_few_images = images.size() < 30;
  if (has_few_images) {
    lines.push_back(
        std::format("The negatives come from only {}, so expect false positives in others. Add --backgrounds "
                    "with a few hundred.",
                    format_quantity(images.size(), "image")));
  }
  const evaluation::OperatingPoint best = validation.report.best.value_or(evaluation::OperatingPoint{});
  const bool has_stopped_early = !has_verifier && (stop_reason == train::StopReason::no_progress ||
                                                   stop_reason == train::StopReason::positives_exhausted);
  if (best.recall >= 0.85 && best.precision >= 0.85 && !has_stopped_early) return lines;

  if (dataset.object_count < 500) {
    lines.push_back(std::format("The dataset has only {}. Provide {} or more, from different images.",
                                format_quantity(dataset.object_count, "example"),
                                std::max<size_t>(300, dataset.object_count / 50 * 100)));
  }
  lines.push_back(std::format(
      "Objects that have no label are learned as background. If there may be some, look first in {}, "
      "which had the most false positives.",
      images.file(state.mining.hardest_image_index)));
  if (stop_reason == train::StopReason::negatives_exhausted && validation.report.precision < 0.85 &&
      !has_few_images)
    lines.emplace_back(
        "Mining ran out of negatives. Add --backgrounds with more images of the scenes to be searched.");
  if (!has_verifier && 10 * dataset.aspect_outlier_count > dataset.training.crops.size())
    lines.emplace_back(
        "The boxes vary in aspect ratio, and a cascade has only one. Train one cascade for each view.");
  if (10 * dataset.low_contrast_count > dataset.object_count)
    lines.emplace_back("Many objects have too little contrast for Haar features. Try --features lbp.");
  if (dataset.object_count >= 500)
    lines.emplace_back(
        "If the object varies much, try --effort long, and --mirror if it also occurs mirrored.");
  return lines;
}

}  // namespace

std::string format_quantity(size_t count, std::string_view noun) {
  return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_closing_text(const std::vector<std::string>& recommendations,
                                const std::string& output_path) {
  std::string text = recommendations.empty() ? "" : "\nTo improve it:\n";
  for (const std::string& line : recommendations) text += std::format("- {}\n", printable(line));
  return std::format("{}\nTry it:\n  detect photo.jpg -c {}\n", text,
                     printable(quote_path_for_shell(output_path)));
}

std::vector<std::string> describe_dataset(const train::Dataset& dataset) {
  const Size window = dataset.geometry.window;
  std::vector<std::string> lines;
  if (dataset.bad_boxes.count() > 0) lines.push_back(dataset.bad_boxes.text());
  if (dataset.too_small_count > 0)
    lines.push_back(std::format("dropped {} much smaller than the window",
                                format_quantity(dataset.too_small_count, "object")));
  if (dataset.dropped_count > 0)
    lines.push_back(std::format("dropped {} at random, to bound the memory",
                                format_quantity(dataset.dropped_count, "object")));
  lines.push_back(std::format("training on {} and the backgrounds of {}, with a window of {}x{}",
                              format_quantity(dataset.object_count, "example"),
                              format_quantity(dataset.training.images.size(), "image"), window.width,
                              window.height));
  return lines;
}

std::string format_training_summary(const std::string& output_path, const train::Dataset& dataset,
                                    const train::State& state, const engine::ValidationResult& validation) {
  const size_t network_count = state.model.verifier.size();
  const std::string text =
      std::format("Wrote {}, with {}{}.\n\n{}\n{}", printable(output_path),
                  format_quantity(state.model.cascade().stages.size(), "stage"),
                  network_count > 0 ? " and a verifier of " + format_quantity(network_count, "network")
                                    : ": " + describe_stop_reason(state.stop_reason.value()),
                  format_validation_heading(validation), evaluation::format_report(validation.report));
  return text + format_closing_text(make_recommendations(dataset, state, validation), output_path);
}

}  // namespace detect::app
