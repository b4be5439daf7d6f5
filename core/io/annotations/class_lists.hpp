#pragma once

#include <filesystem>
#include <map>

#include "core/io/annotations/gathering.hpp"
#include "core/io/annotations/parse.hpp"

namespace detect::io {

/// Finds the names of the classes in YOLO files that come without a data.yaml of their own.
class ClassLists {
 public:
  ClassLists(Gathering& gathering, const std::filesystem::path& root)
      : gathering_(gathering), top_(root.parent_path().parent_path()) {}

  /// The list in `folder` or the nearest above it, up to two folders above the root, as from `train/labels`.
  /// The nearest data.yaml says whether there are keypoints, whichever file has the names.
  const YoloClasses& nearest(const std::filesystem::path& folder);

 private:
  YoloClasses in(const std::filesystem::path& folder);
  const YoloClasses& in_yaml(const std::filesystem::path& folder);
  std::optional<YoloKeypoints> find_keypoints(const std::filesystem::path& folder);
  bool looks_above(const std::filesystem::path& folder) const {
    return folder != top_ && folder.has_filename();
  }

  Gathering& gathering_;
  std::filesystem::path top_;
  std::map<std::filesystem::path, YoloClasses> known_;
  std::map<std::filesystem::path, YoloClasses> of_yaml_;
};

/// The data.yaml of a folder, or else its only YAML file. Empty if there is none.
std::filesystem::path yolo_set_in(ImageIndex& index, const std::filesystem::path& folder);

/// Adds them to the classes that `labels` name.
void name_yolo_classes(Labels& labels, const YoloClasses& classes);

}  // namespace detect::io
