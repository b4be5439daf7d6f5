#include "core/evaluation/report.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/io/annotations/write.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::evaluation {
namespace {

std::string format_count(int64_t count, std::string_view singular, std::string_view plural) {
  return std::format("{} {}", count, count == 1 ? singular : plural);
}

std::string format_false_positives(int64_t count) {
  return format_count(count, "false box", "false boxes");
}

std::string format_size_table(const Report& report) {
  std::string table = "Size in pixels   Objects    Found  Missed   False\n";
  for (const SizeRange& range : report.by_size) {
    if (range.object_count + range.false_positive_count == 0) continue;
    const std::string name = !range.max_size ? std::format("{} and more", range.min_size)
                             : range.min_size == 0
                                 ? std::format("under {}", *range.max_size)
                                 : std::format("{} to {}", range.min_size, *range.max_size - 1);
    const double recall = static_cast<double>(range.true_positive_count) /
                          static_cast<double>(std::max<int64_t>(1, range.object_count));
    table += std::format("{:<15}{:>9}{:>9}{:>8}{:>8}\n", name, range.object_count,
                         range.object_count > 0 ? format_percent(recall) : "-",
                         range.object_count - range.true_positive_count, range.false_positive_count);
  }
  return table;
}

/// Formats `score` with the fewest decimals, but at least three, that select the same detections.
std::string format_min_score(std::span<const OperatingPoint> curve, double score) {
  const auto next =
      std::ranges::find_if(curve, [&](const OperatingPoint& point) { return point.min_score < score; });
  for (int decimals = 3; decimals <= 12; ++decimals) {
    const double scale = std::pow(10, decimals);
    double truncated = std::round(score * scale) / scale;
    if (truncated > score) truncated = (std::round(score * scale) - 1) / scale;
    if (next == curve.end() || truncated > next->min_score) return nlohmann::json(truncated).dump();
  }
  return nlohmann::json(score).dump();
}

std::string format_recommendation(const Report& report) {
  if (!report.best)
    return "No box is right, at any score. Check the model, --class and the sizes, or lower --overlap.\n";
  const OperatingPoint& best = *report.best;
  return std::format("Best balance: {} finds {} ({}) with {}.\n", format_best_options(report),
                     best.true_positive_count, format_percent(best.recall),
                     format_false_positives(best.false_positive_count));
}

std::string format_class_table(const Report& report) {
  const std::string ap_heading = std::format("AP {:g}", report.iou_threshold);
  constexpr std::string_view kRowFormat = "{:>9}{:>9}{:>8}{:>8}{:>10}{:>13}  {}\n";
  std::string table =
      std::format(kRowFormat, "Objects", "Found", "Missed", "False", ap_heading, "AP 0.5-0.95", "Class");
  for (const Report& row : report.classes) {
    const auto format_ratio = [&](double ratio) {
      return row.object_count > 0 ? format_percent(ratio) : "-";
    };
    table += std::format(kRowFormat, row.object_count, format_ratio(row.recall),
                         row.object_count - row.true_positive_count, row.false_positive_count,
                         format_ratio(row.average_precision), format_ratio(row.average_precision_50_95),
                         io::plain_text(row.class_name));
  }
  return table + std::format(kRowFormat, "", "", "", "", format_percent(report.average_precision),
                             format_percent(report.average_precision_50_95), "(mean)");
}

nlohmann::ordered_json to_json(const Report& report, bool can_add_weak) {
  using Json = nlohmann::ordered_json;
  Json json = {{"images", report.image_count},
               {"objects", report.object_count},
               {"ignored", report.ignored_count},
               {"bad_boxes", {{"no_area", report.bad.no_area}, {"outside", report.bad.outside}}},
               {"overlap", report.iou_threshold}};
  const auto add_counts = [](const auto& source, Json& object) {
    object["found"] = source.true_positive_count;
    object["false_boxes"] = source.false_positive_count;
    object["precision"] = source.precision;
    object["recall"] = source.recall;
  };
  add_counts(report, json);
  json["average_precision"] = report.average_precision;
  json["average_precision_50_95"] = report.average_precision_50_95;
  for (size_t i = 0; i < kFalsePositiveBudgets.size(); ++i)
    json["recall_at"][std::to_string(kFalsePositiveBudgets[i])] = report.recall_at[i];
  for (const SizeRange& range : report.by_size) {
    json["by_size"].push_back({{"from", range.min_size},
                               {"below", range.max_size ? Json(*range.max_size) : Json()},
                               {"objects", range.object_count},
                               {"found", range.true_positive_count},
                               {"false_boxes", range.false_positive_count}});
  }
  Json& best = json["best"];
  if (report.best) {
    best["min_score"] = report.best->min_score;
    if (report.best_needs_weak && can_add_weak) best["min_neighbors"] = 1;
    add_counts(*report.best, best);
  }
  // Inserting by key would take quadratic time in the class count.
  std::vector<std::pair<std::string, Json>> classes;
  classes.reserve(report.classes.size());
  for (const Report& row : report.classes)
    classes.emplace_back(io::valid_utf8(row.class_name), to_json(row, can_add_weak));
  if (!classes.empty()) json["classes"] = Json::object_t(classes.begin(), classes.end());
  return json;
}

}  // namespace

std::string format_percent(double fraction) {
  // Only exactly 1 is shown as 100%.
  const double percent = fraction < 1 ? std::min(100 * fraction, 99.9) : 100;
  return std::format("{:.1f}%", percent);
}

std::string format_best_options(const Report& report) {
  return std::format("{}--min-score {}",
                     report.best_needs_weak && report.is_from_search ? "--min-neighbors 1 " : "",
                     format_min_score(report.curve, report.best.value_or(OperatingPoint{}).min_score));
}

std::string format_report(const Report& report) {
  std::string text =
      std::format("Found {} of {}{} in {}, with {}.\n", report.true_positive_count,
                  format_count(report.object_count, "object", "objects"),
                  report.object_count > 0 ? std::format(" ({})", format_percent(report.recall)) : "",
                  format_count(report.image_count, "image", "images"),
                  format_false_positives(report.false_positive_count));
  if (report.true_positive_count + report.false_positive_count > 0) {
    text += std::format("{} of the boxes are right, at an overlap of {:g}.\n",
                        format_percent(report.precision), report.iou_threshold);
  }
  if (report.ignored_count > 0)
    text += std::format("{} neither way (crowd or difficult).\n",
                        format_count(report.ignored_count, "label counts", "labels count"));
  if (report.bad.count() > 0) {
    text += std::format("{} left out: {} with no area, {} outside the image.\n",
                        format_count(report.bad.count(), "label was", "labels were"), report.bad.no_area,
                        report.bad.outside);
  }
  if (report.object_count + report.false_positive_count > 0) text += "\n" + format_size_table(report);
  if (report.object_count == 0) return text;
  if (!report.classes.empty()) text += "\n" + format_class_table(report);

  text += std::format("\n{}", format_recommendation(report));
  if (!report.best) return text;
  text += std::format("{} precision: {}\nFound with ", report.classes.empty() ? "Average" : "Mean average",
                      format_percent(report.average_precision));
  for (const int budget : kFalsePositiveBudgets)
    text += std::format("{}{}", budget, budget == kFalsePositiveBudgets.back() ? " false boxes: " : ", ");
  for (size_t i = 0; i < kFalsePositiveBudgets.size(); ++i)
    text += std::format("{}{}", i > 0 ? ", " : "", format_percent(report.recall_at[i]));
  return text + "\n";
}

std::string format_report_json(const Report& report) {
  return to_json(report, report.is_from_search).dump() + "\n";
}

}  // namespace detect::evaluation
