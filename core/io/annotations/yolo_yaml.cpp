#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <format>
#include <set>

#include "core/base/error.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

constexpr size_t kMaxYamlBytes = 4 << 20;
constexpr size_t kMaxYoloClasses = 100'000;

[[noreturn]] void reject_node(const YAML::Node& node, const std::string& cause) {
  throw YAML::Exception(node.Mark(), cause);
}

std::string scalar_of(const YAML::Node& node, const std::string& what) {
  if (!node.IsScalar()) reject_node(node, what + " must be text; put it in quotes");
  // An alias repeats its text for a few bytes.
  if (node.Scalar().size() > 4096) reject_node(node, what + " must have at most 4096 bytes");
  return node.Scalar();
}

std::vector<std::string> scalars_of(const YAML::Node& node, const std::string& what) {
  std::vector<std::string> texts;
  if (node.IsSequence()) {
    if (node.size() > kMaxYoloClasses)
      reject_node(node, std::format("a list may have {} items", kMaxYoloClasses));
    for (const YAML::Node& item : node) texts.push_back(scalar_of(item, what));
  } else if (!node.IsNull()) {
    texts.push_back(scalar_of(node, what));
  }
  return texts;
}

std::vector<std::string> yaml_names(const YAML::Node& node) {
  if (!node.IsMap()) return scalars_of(node, "a class's name");
  std::vector<std::string> names;
  for (const auto& entry : node) {
    const size_t index = parse_number<size_t>(entry.first.Scalar()).value_or(kMaxYoloClasses);
    if (index >= kMaxYoloClasses)
      reject_node(entry.first,
                  std::format("under names, write NUMBER: NAME, with a number below {}", kMaxYoloClasses));
    if (names.size() <= index) names.resize(index + 1);
    if (!names[index].empty())
      reject_node(entry.first, std::format("class {} is there twice; keep one", index));
    names[index] = scalar_of(entry.second, "a class's name");
  }
  return names;
}

/// -1 stands for an item that is no integer.
std::vector<int> parse_integers(const YAML::Node& node, const std::string& key) {
  std::vector<int> integers;
  for (const std::string& text : scalars_of(node, key))
    integers.push_back(parse_number<int>(text).value_or(-1));
  return integers;
}

YoloKeypoints parse_keypoint_keys(const YAML::Node& shape_node, const YAML::Node& flip_node) {
  const std::vector<int> shape = parse_integers(shape_node, "kpt_shape");
  if (shape.size() != 2 || shape[0] < 1 || (shape[1] != 2 && shape[1] != 3))
    reject_node(shape_node, "kpt_shape must be the number of keypoints, and 2 or 3, as in [17, 3]");
  YoloKeypoints keypoints = {shape[0], shape[1]};
  if (flip_node) keypoints.flip_indices = parse_integers(flip_node, "flip_idx");
  const auto is_index = [&](int index) { return index >= 0 && index < keypoints.count; };
  if (!keypoints.flip_indices.empty() && (std::ssize(keypoints.flip_indices) != keypoints.count ||
                                          !std::ranges::all_of(keypoints.flip_indices, is_index)))
    reject_node(flip_node, std::format("flip_idx must list {0} indices, each below {0}", keypoints.count));
  return keypoints;
}

YoloSet yolo_set_of(const YAML::Node& root) {
  YoloSet set;
  if (!root.IsMap()) return set;
  std::set<std::string> keys;
  for (const auto& entry : root) {
    std::string key = lower_case(excerpt(entry.first.Scalar()));
    if (key == "valid" || key == "validation") key = "val";
    const bool is_part = key == "train" || key == "val" || key == "test";
    if ((is_part || key == "names") && !keys.insert(key).second)
      reject_node(entry.first, key + " is there twice; keep one");
    if (key == "names") set.classes.names = yaml_names(entry.second);
    if (key == "kpt_shape") set.classes.keypoints = parse_keypoint_keys(entry.second, root["flip_idx"]);
    if (key == "path" && !entry.second.IsNull()) set.root = scalar_of(entry.second, "path");
    if (is_part && !entry.second.IsNull()) set.parts.push_back({key, scalars_of(entry.second, "a path")});
  }
  return set;
}

}  // namespace

YoloSet parse_yolo_set(std::string_view text, const std::string& file) {
  check_argument(
      text.size() <= kMaxYamlBytes,
      "{}: it is past the limit of {} MiB for a data.yaml; list the images in a text file, and name that",
      file, kMaxYamlBytes >> 20);
  // yaml-cpp knows no line end that is a lone carriage return.
  std::string lines(text);
  if (lines.find('\n') == std::string::npos) std::ranges::replace(lines, '\r', '\n');
  try {
    YoloSet set = yolo_set_of(YAML::Load(lines));
    set.classes.file = file;
    return set;
  } catch (const YAML::ParserException& error) {
    fail(ErrorCode::bad_argument,
         "{}, line {}: {}; it must be YAML, indented by spaces, and with single quotes around a path that "
         "has backslashes",
         file, error.mark.line + 1, excerpt(error.msg));
  } catch (const YAML::Exception& error) {
    fail(ErrorCode::bad_argument, "{}, line {}: {}", file, error.mark.line + 1, error.msg);
  }
}

}  // namespace detect::io
