#include "core/io/annotations/coco.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <nlohmann/json.hpp>
#include <tuple>

#include "core/base/error.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/records/json_members.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::io {
namespace {

using nlohmann::json;

std::string needed_text(const json& object, std::string_view key) {
  std::optional<std::string> text = text_member(object, key);
  if (!text) refuse_member(object, key, "given");
  return std::move(*text);
}

/// Converters from XML leave numbers in quotes.
std::optional<double> coco_number(const json& value) {
  if (value.is_string()) return parse_coordinate(value.get_ref<const std::string&>());
  if (value.is_number() && std::abs(value.get<double>()) <= kMaxCoordinate) return value.get<double>();
  return std::nullopt;
}

/// Adds the numbers of a list, or of a list of lists. Returns false if there is anything else.
bool gather_numbers(const json& list, std::vector<double>& numbers) {
  if (list.is_array())
    return std::ranges::all_of(list, [&](auto& one) { return gather_numbers(one, numbers); });
  const std::optional<double> number = coco_number(list);
  if (number) numbers.push_back(*number);
  return number.has_value();
}

BoxF coco_bounds(const json& annotation) {
  std::vector<double> numbers;
  const json* bbox = member(annotation, "bbox");
  if (bbox && !bbox->empty()) {
    if (!gather_numbers(*bbox, numbers) || numbers.size() != 4)
      refuse_member(annotation, "bbox", "four numbers: x, y, width and height");
    const json* attributes = member(annotation, "attributes");
    const json* rotation = attributes ? member(*attributes, "rotation") : nullptr;
    return bounds_of_tilted({numbers[0], numbers[1], numbers[2], numbers[3]},
                            rotation ? coco_number(*rotation).value_or(0) : 0);
  }
  json polygons = annotation.value("segmentation", json());
  if (polygons.is_string()) {
    const auto text = polygons.get<std::string>();
    const auto is_shallow = [](int depth, json::parse_event_t, const json&) { return depth <= 2; };
    polygons = json::parse(text, is_shallow, false);
  }
  check_argument(gather_numbers(polygons, numbers) && !numbers.empty() && numbers.size() % 2 == 0,
                 "it has neither a \"bbox\" nor a polygon; export the instances, with their boxes");
  return bounds_around(numbers);
}

std::vector<LabeledKeypoint> parse_coco_keypoints(const json& annotation) {
  std::vector<LabeledKeypoint> keypoints;
  std::vector<double> numbers;
  const json* list = member(annotation, "keypoints");
  if (list && (!gather_numbers(*list, numbers) || numbers.size() % 3 != 0))
    refuse_member(annotation, "keypoints", "three numbers for each keypoint: x, y and visibility");
  for (size_t i = 0; i < numbers.size(); i += 3)
    keypoints.push_back({numbers[i], numbers[i + 1], numbers[i + 2] > 0});
  return keypoints;
}

std::vector<std::string> parse_coco_keypoint_names(const json& category) {
  std::vector<std::string> names;
  if (const json* list = list_member(category, "keypoints")) {
    for (const json& name : *list) names.push_back(name.is_string() ? name.get<std::string>() : shown(name));
  }
  return names;
}

int coco_side(const json& image, std::string_view key) {
  const json* value = member(image, key);
  const double side = value ? coco_number(*value).value_or(-1) : 0;
  if (side < 0) refuse_member(image, key, "a number of pixels");
  return static_cast<int>(std::lround(side));
}

/// Such as "annotation id 17".
std::string coco_name(const JsonItem& item) {
  const json* id = member(item.value, "id");
  const char* kind = item.list == "images" ? "image" : item.list == "categories" ? "category" : "annotation";
  return id ? std::format("{} id {}", kind, shown(*id)) : kind;
}

void sort_by_id(std::vector<LabelledImage>& images) {
  std::ranges::stable_sort(images, {}, [](const LabelledImage& image) {
    return std::tuple(parse_number<int64_t>(image.id), std::string_view(image.id));
  });
}

}  // namespace

void CocoReader::add(const JsonItem& item) {
  check_argument(!closed_, "a second COCO object follows the first; keep each in a file of its own");
  try {
    if (item.list == "images") {
      add_image(item.value);
    } else if (item.list == "categories") {
      const std::string id = needed_text(item.value, "id");
      const std::string name = text_member(item.value, "name").value_or(id);
      const auto [known, is_new] = class_names_.emplace(id, name);
      check_argument(known->second == name, "'{}' has this id too; give each category its own",
                     known->second);
      if (is_new) labels_.classes.push_back({name, id, 0, parse_coco_keypoint_names(item.value)});
    } else if (!item.value.contains("result")) {  // Label Studio's own format is refused once it is whole.
      add_annotation(item);
    }
  } catch (const Error& error) {
    fail(error.code(), "{}: {}", coco_name(item), error.what());
  }
}

void CocoReader::add_image(const json& image) {
  LabelledImage& added = labels_.images.emplace_back();
  added.file =
      needed_text(image, member(image, "file_name") || !member(image, "coco_url") ? "file_name" : "coco_url");
  if (const auto bytes = text_member(image, "file_bytes")) added.file = file_of({{"file_bytes", *bytes}});
  if (const auto frame = number_member(image, "file_frame", 0)) added.frame = std::lround(*frame);
  added.format = LabelFormat::coco;
  added.size = {coco_side(image, "width"), coco_side(image, "height")};
  added.id = needed_text(image, "id");
  added.origin = file_ + ", image id " + added.id;
}

void CocoReader::add_annotation(const JsonItem& item) {
  const json& annotation = item.value;
  LabelledBox box{coco_bounds(annotation), flag_member(annotation, "iscrowd")};
  box.details.label = text_member(annotation, "category_id").value_or(kNamelessClass);
  box.keypoints = parse_coco_keypoints(annotation);
  if (const json* score = member(annotation, "score")) {
    const std::optional<double> number = coco_number(*score);
    if (!number) refuse_member(annotation, "score", "a number");
    box.details.score = *number;
  }
  Annotations& of_image = by_image_[needed_text(annotation, "image_id")];
  if (of_image.boxes.empty())
    of_image.first = std::format("{}, line {}: {}", file_, item.line, coco_name(item));
  of_image.boxes.push_back(std::move(box));
}

void CocoReader::close(const json& object) {
  for (const std::string_view key : {"images", "annotations"}) {
    check_argument(list_member(object, key), "a COCO file needs a list of \"{}\"; export the instances", key);
  }
  // Label Studio gives the stored size of an image, but draws on it as a browser shows it.
  const json* info = member(object, "info");
  const json* contributor = info ? member(*info, "contributor") : nullptr;
  if (contributor && *contributor == "Label Studio") {
    for (LabelledImage& image : labels_.images) image.label_orientation = LabelOrientation::upright;
  }
  closed_ = true;
}

void CocoReader::add_result(const JsonItem& item) {
  if (!member(item.value, "score")) refuse_member(item.value, "score", "a number");
  const size_t known = by_image_.size();
  add_annotation(item);
  const std::string id = needed_text(item.value, "image_id");
  const std::string name = text_member(item.value, "file_name").value_or("");
  std::string& file = by_image_[id].file;
  if (by_image_.size() == known) {
    check_argument(name.empty() || file.empty() || name == file,
                   "both {} and {} have the image_id {}; give each image its own", file, name, id);
    return;
  }
  file = name;
  labels_.images.push_back({.file = name,
                            .format = LabelFormat::coco_results,
                            .id = id,
                            .origin = std::format("{}, line {}", file_, item.line)});
}

void CocoReader::name_classes(std::vector<LabelledBox>& boxes, const std::string& origin) const {
  if (class_names_.empty()) return;
  for (LabelledBox& box : boxes) {
    std::string& label = box.details.label;
    const auto name =
        label == kNamelessClass && class_names_.size() == 1 ? class_names_.begin() : class_names_.find(label);
    if (name == class_names_.end())
      fail(
          ErrorCode::bad_argument,
          "{}: an annotation has {}, so it is of none of the \"categories\"; correct it, or add its category",
          origin, label == kNamelessClass ? "no category_id" : "the category_id " + label);
    label = name->second;
  }
}

Labels CocoReader::finish() && {
  sort_by_id(labels_.images);
  const auto twin = std::ranges::adjacent_find(labels_.images, {}, &LabelledImage::id);
  if (twin != labels_.images.end()) {
    fail(ErrorCode::bad_argument, "{}: both {} and {} have this id; give each image its own", twin->origin,
         twin->file, twin[1].file);
  }
  for (LabelledImage& image : labels_.images) {
    auto annotations = by_image_.extract(image.id);
    if (annotations) image.boxes = std::move(annotations.mapped().boxes);
    name_classes(image.boxes, image.origin);
  }
  if (by_image_.empty()) return std::move(labels_);
  const auto& [id, lost] = *std::ranges::min_element(by_image_, {}, [](auto& entry) { return entry.first; });
  fail(ErrorCode::bad_argument, "{}: its image_id {} is none of the \"images\"; correct it, or add its image",
       lost.first, id);
}

}  // namespace detect::io
