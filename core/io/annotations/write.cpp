#include "core/io/annotations/write.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <filesystem>
#include <format>
#include <pugixml.hpp>
#include <ranges>
#include <sstream>

#include "core/io/annotations/label_text.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::io {
namespace {

/// Label formats have no keypoints outside the image.
bool is_visible(PointF point, Size image_size) {
  return point.x >= 0 && point.y >= 0 && point.x <= image_size.width && point.y <= image_size.height;
}

/// The members of a COCO annotation, each after a comma.
std::string format_coco_keypoints(std::span<const PointF> landmarks, size_t count, Size image_size) {
  std::vector<std::string> triples(count, "0,0,0");
  size_t visible_count = 0;
  for (size_t k = 0; k < std::min(count, landmarks.size()); ++k) {
    if (!is_visible(landmarks[k], image_size)) continue;
    triples[k] = std::format("{:.1f},{:.1f},2", landmarks[k].x, landmarks[k].y);
    ++visible_count;
  }
  return std::format(R"(,"keypoints":[{}],"num_keypoints":{})", joined(triples, ","), visible_count);
}

template <class Value>
void add_element(pugi::xml_node parent, const char* name, const Value& value) {
  parent.append_child(name).text().set(plain_text(std::format("{}", value)).c_str());
}

}  // namespace

std::string plain_text(const std::string& text) {
  const std::string valid = valid_utf8(text);
  std::string plain;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto first = static_cast<unsigned char>(rest[0]);
    const bool is_no_character = rest.starts_with("\uFFFE") || rest.starts_with("\uFFFF");
    plain += first < 0x20 || first == 0x7F || is_no_character ? "\uFFFD" : rest.substr(0, 1);
    rest.remove_prefix(is_no_character ? 3 : 1);
  }
  return plain;
}

// Coordinates count from 0, and `xmax` lies just past the box, as in labelImg and CVAT.
std::string voc_text(const Record& record, const std::string& image) {
  const std::filesystem::path path = image;
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("annotation");
  add_element(root, "folder", path.parent_path().filename().string());
  add_element(root, "filename", path.filename().string());
  add_element(root, "path", image);
  const pugi::xml_node size = root.append_child("size");
  add_element(size, "width", record.size.width);
  add_element(size, "height", record.size.height);
  add_element(size, "depth", 3);
  add_element(root, "segmented", 0);
  for (const postprocess::Detection& found : record.boxes) {
    pugi::xml_node object = root.append_child("object");
    add_element(object, "name", found.label);
    add_element(object, "pose", "Unspecified");
    add_element(object, "truncated", 0);
    add_element(object, "difficult", 0);
    const pugi::xml_node box = object.append_child("bndbox");
    add_element(box, "xmin", found.box.x);
    add_element(box, "ymin", found.box.y);
    add_element(box, "xmax", found.box.right());
    add_element(box, "ymax", found.box.bottom());
  }
  std::ostringstream text;
  document.save(text, "\t", pugi::format_indent | pugi::format_no_declaration);
  return text.str();
}

int get_decimal_count(Size image_size) {
  return std::max(image_size.width, image_size.height) <= 20'000 ? 6 : 9;
}

std::string listed_name(const std::string& label) {
  const std::string name(trimmed(plain_text(label)));
  // A blank line would be passed over, and shift the numbers of the rest.
  return name.empty() ? "\uFFFD" : name;
}

std::string yolo_text(const Record& record, std::span<const std::string> classes, size_t keypoint_count) {
  const double width = record.size.width;
  const double height = record.size.height;
  const int decimals = get_decimal_count(record.size);
  std::string text;
  for (const postprocess::Detection& found : record.boxes) {
    const Rect& box = found.box;
    text += std::format("{0} {1:.{5}f} {2:.{5}f} {3:.{5}f} {4:.{5}f}",
                        std::ranges::find(classes, listed_name(found.label)) - classes.begin(),
                        (box.x + box.width / 2.0) / width, (box.y + box.height / 2.0) / height,
                        box.width / width, box.height / height, decimals);
    for (size_t k = 0; k < keypoint_count; ++k) {
      text += k < found.landmarks.size() && is_visible(found.landmarks[k], record.size)
                  ? std::format(" {0:.{2}f} {1:.{2}f} 2", found.landmarks[k].x / width,
                                found.landmarks[k].y / height, decimals)
                  : " 0 0 0";
    }
    text += '\n';
  }
  return text;
}

std::string yolo_class_list(std::span<const std::string> classes) {
  std::string text;
  for (const std::string& name : classes) text += listed_name(name) + "\n";
  return text;
}

std::string yolo_data_yaml(std::span<const std::string> classes, const model::KeypointSpec& keypoints) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap << "nc" << classes.size() << "names" << YAML::BeginSeq;
  // Unquoted, a class such as `no` or `007` would not stay text.
  for (const std::string& name : classes) yaml << YAML::DoubleQuoted << plain_text(name);
  yaml << YAML::EndSeq;
  if (!keypoints.names.empty()) {
    yaml << "kpt_shape" << YAML::Flow << std::vector<size_t>{keypoints.names.size(), 3};
    yaml << "flip_idx" << YAML::Flow << keypoints.flip_indices;
  }
  yaml << YAML::EndMap;
  return std::format("{}\n", yaml.c_str());
}

CocoWriter::CocoWriter(std::span<const std::string> classes, model::LandmarkSchema landmarks)
    : landmarks_(std::move(landmarks)) {
  for (const std::string& name : classes) category_of(name);
}

bool CocoWriter::is_own_file(std::string_view text) {
  return text.starts_with(start()) && text.find_first_of("\r\n", start().size()) == start().size();
}

// pycocotools needs "info" to load results for the file.
std::string_view CocoWriter::start() {
  return R"({"info":{},"licenses":[],"images":[)";
}

size_t CocoWriter::category_of(const std::string& label) {
  const auto [known, is_new] = category_ids_.try_emplace(label, category_ids_.size() + 1);
  if (is_new) {
    categories_ += std::format(R"({}{{"id":{},"name":{},"supercategory":"")",
                               categories_.empty() ? "\n" : ",\n", known->second, json_string(label));
    if (const auto spec = landmarks_.by_label.find(label); spec != landmarks_.by_label.end())
      categories_ += std::format(R"(,"keypoints":[{}],"skeleton":[])",
                                 joined(spec->second.names | std::views::transform(json_string), ","));
    categories_ += '}';
  }
  return known->second;
}

std::string CocoWriter::add(const Record& record) {
  if (record.error) return "";
  ++images_;
  for (const postprocess::Detection& found : record.boxes) {
    const auto [x, y, width, height] = found.box;
    ++boxes_;
    annotations_ +=
        std::format(R"({}{{"id":{},"image_id":{},"category_id":{},"bbox":[{},{},{},{}],"area":{},)"
                    R"("segmentation":[],"iscrowd":0,"score":{:.3f})",
                    boxes_ == 1 ? "\n" : ",\n", boxes_, images_, category_of(found.label), x, y, width,
                    height, found.box.size().area(), found.score);
    if (const auto spec = landmarks_.by_label.find(found.label); spec != landmarks_.by_label.end())
      annotations_ += format_coco_keypoints(found.landmarks, spec->second.names.size(), record.size);
    annotations_ += '}';
  }
  const std::string name = file_members(record.file).substr(std::string_view(R"("file":)").size());
  return std::format("{}{{\"id\":{},\"file_name\":{}{},\"width\":{},\"height\":{}}}",
                     images_ == 1 ? "\n" : ",\n", images_, name,
                     record.frame ? std::format(",\"file_frame\":{}", *record.frame) : "", record.size.width,
                     record.size.height);
}

std::string CocoWriter::finish() const {
  return "\n],\"categories\":[" + categories_ + "\n],\"annotations\":[" + annotations_ + "\n]}\n";
}

}  // namespace detect::io
