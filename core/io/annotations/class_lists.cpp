#include "core/io/annotations/class_lists.hpp"

#include <algorithm>
#include <iterator>

#include "core/io/annotations/label_text.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

bool is_yaml_name(const std::string& name) {
  const std::string lower = lower_case(name);
  return lower.ends_with(".yaml") || lower.ends_with(".yml");
}

}  // namespace

const YoloClasses& ClassLists::nearest(const fs::path& folder) {
  const auto [known, is_new] = known_.try_emplace(folder);
  YoloClasses& classes = known->second;
  if (!is_new) return classes;
  classes = in(folder);
  const std::optional<YoloKeypoints> keypoints = classes.keypoints = find_keypoints(folder);
  if (!classes.names.empty()) {
    name_yolo_classes(gathering_.labels, classes);
  } else if (looks_above(folder)) {
    classes = nearest(folder.parent_path());
  }
  classes.keypoints = keypoints;
  return classes;
}

YoloClasses ClassLists::in(const fs::path& folder) {
  ImageIndex& index = gathering_.finder.index();
  // labelImg adds a new class to classes.txt alone, so that comes first.
  std::vector<std::string> names = {"classes.txt", "obj.names",    "classes.names", "_darknet.labels",
                                    "data.yaml",   "dataset.yaml", "data.yml"};
  std::vector<std::string> lists = index.folder(folder).files;
  std::erase_if(lists, [](const std::string& name) { return !name.ends_with(".names"); });
  if (lists.size() == 1) names.push_back(lists[0]);

  for (const std::string& name : names) {
    const Paths found = index.at(folder, name);
    if (found.empty()) continue;
    const std::string file = gathering_.shown_path(found[0]);
    const LabelText text(file);
    YoloClasses classes =
        is_yaml_name(name) ? parse_yolo_set(text.text(), file).classes : parse_class_list(text.text(), file);
    gathering_.labels.files.push_back(file);
    if (!classes.names.empty()) return classes;
  }
  return in_yaml(folder);
}

const YoloClasses& ClassLists::in_yaml(const fs::path& folder) {
  const auto [known, is_new] = of_yaml_.try_emplace(folder);
  const fs::path found = is_new ? yolo_set_in(gathering_.finder.index(), folder) : "";
  if (found.empty()) return known->second;
  const std::string file = gathering_.shown_path(found);
  try {
    known->second = parse_yolo_set(LabelText(file).text(), file).classes;
    gathering_.labels.files.push_back(file);
  } catch (const Error&) {
    known->second = {};  // It may be any program's.
  }
  return known->second;
}

std::optional<YoloKeypoints> ClassLists::find_keypoints(const fs::path& folder) {
  const YoloClasses& classes = in_yaml(folder);
  if (classes.keypoints || !classes.names.empty()) return classes.keypoints;
  return looks_above(folder) ? find_keypoints(folder.parent_path()) : std::nullopt;
}

fs::path yolo_set_in(ImageIndex& index, const fs::path& folder) {
  for (const char* name : {"data.yaml", "dataset.yaml", "data.yml"}) {
    if (const Paths found = index.at(folder, name); !found.empty()) return found[0];
  }
  std::vector<std::string> names;
  std::ranges::copy_if(index.folder(folder).files, std::back_inserter(names), is_yaml_name);
  return names.size() == 1 ? folder / names[0] : fs::path();
}

void name_yolo_classes(Labels& labels, const YoloClasses& classes) {
  for (size_t i = 0; i < classes.names.size(); ++i) {
    if (classes.names[i].empty()) continue;
    labels.classes.push_back({classes.names[i], std::to_string(i)});
    if (classes.keypoints) labels.classes.back().keypoint_flip_indices = classes.keypoints->flip_indices;
  }
}

}  // namespace detect::io
