#include "core/evaluation/categories.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <optional>
#include <set>

#include "core/base/error.hpp"
#include "core/io/annotations/choosing.hpp"

namespace detect::evaluation {
namespace {

using ClassNamesById = std::map<int64_t, std::string>;

/// The offset of `used_ids` from the ids of `classes`, if it is unambiguous. Ultralytics counts from 1 in
/// results and from 0 in labels; other detectors count from 0 in both.
std::optional<int> infer_category_offset(const std::set<int64_t>& used_ids, const ClassNamesById& classes,
                                         const io::Labels& ground_truth) {
  const auto matches_classes = [&](int offset) {
    return std::ranges::all_of(used_ids,
                               [&](int64_t id) { return id >= offset && classes.contains(id - offset); });
  };
  const io::LabelFormat format = ground_truth.images[0].format;
  const bool has_class_list = std::ranges::any_of(
      ground_truth.classes, [](const io::LabelClass& label_class) { return !label_class.id.empty(); });
  if (format == io::LabelFormat::yolo && !has_class_list)
    return used_ids.contains(0) ? std::optional(0) : std::nullopt;
  if (matches_classes(0) && (format != io::LabelFormat::yolo || !matches_classes(1))) return 0;
  if (!matches_classes(0) && matches_classes(1) && has_class_list && classes.contains(0)) return 1;
  // A COCO file may have only some of a detector's categories.
  const bool has_common_id = classes.contains(*used_ids.begin()) ||
                             (!used_ids.contains(0) && std::ranges::any_of(used_ids, [&](int64_t id) {
                               return classes.contains(id);
                             }));
  return format == io::LabelFormat::coco && has_common_id ? std::optional(0) : std::nullopt;
}

}  // namespace

void name_categories(std::vector<io::LabelledImage>& results, io::Labels& ground_truth,
                     const std::string& path) {
  if (io::count_used_classes(ground_truth) <= 1) return;
  ClassNamesById classes;
  std::map<std::string, std::string> names_by_id;
  for (const io::LabelClass& label_class : ground_truth.classes) {
    names_by_id.emplace(label_class.id, label_class.name);
    if (const auto id = parse_number<int64_t>(label_class.id.empty() ? label_class.name : label_class.id))
      classes.emplace(*id, label_class.name);
  }
  std::set<int64_t> used_ids;
  for (const io::LabelledImage& image : results) {
    for (const io::LabelledBox& box : image.boxes) {
      if (const auto id = parse_number<int64_t>(box.details.label)) used_ids.insert(*id);
    }
  }
  const std::optional<int> offset =
      used_ids.empty() ? 0 : infer_category_offset(used_ids, classes, ground_truth);
  if (!offset) {
    fail(ErrorCode::bad_argument,
         "{}: the labels do not tell which class each category_id is, as detectors count from 0 or from 1; "
         "put names in their place, as jq 'map(.category_id |= {{\"1\":\"cat\",\"2\":\"dog\"}}[tostring])' "
         "does",
         path);
  }
  if (*offset == 1)
    ground_truth.notes.push_back(
        std::format("in {}, category_id 1 is taken for class 0 and so on, as Ultralytics writes it", path));

  size_t unknown_count = 0;
  for (io::LabelledImage& image : results) {
    std::vector<io::LabelledBox> named;
    for (io::LabelledBox& box : image.boxes) {
      std::string& label = box.details.label;
      if (const auto id = parse_number<int64_t>(label)) {
        const auto found = classes.find(*id - *offset);
        if (found == classes.end()) continue;
        label = found->second;
      } else if (const auto found = names_by_id.find(label); found != names_by_id.end()) {
        label = found->second;
      }
      named.push_back(std::move(box));
    }
    unknown_count += image.boxes.size() - named.size();
    image.boxes = std::move(named);
  }
  if (unknown_count > 0)
    ground_truth.notes.push_back(std::format(
        "left out the boxes of {} whose category_id is no class of the labels: {}", path, unknown_count));
}

}  // namespace detect::evaluation
