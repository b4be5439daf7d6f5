// Labels that lie in many files.
#pragma once

#include <filesystem>
#include <optional>

#include "core/io/annotations/gathering.hpp"
#include "core/io/annotations/parse.hpp"

namespace detect::io {

/// The label files of a directory that count only if it has no others, or with `LabelOptions::takes_all`.
struct DeferredLabelFiles {
  Paths coco_files;
  Paths csv_files;
  std::vector<std::pair<std::filesystem::path, LabelledImage>> sidecars;

  bool empty() const { return coco_files.empty() && csv_files.empty() && sidecars.empty(); }
};

/// Reads the VOC, LabelMe and YOLO files below `root`. Without `classes`, each YOLO file has those of the
/// nearest class list.
DeferredLabelFiles read_label_directory(Gathering& gathering, const std::filesystem::path& root,
                                        const std::optional<YoloClasses>& classes = {});

/// Adds the image of a file that holds only its labels, and lies below `root`.
void add_label_file(Gathering& gathering, LabelledImage image, const std::filesystem::path& file,
                    const std::filesystem::path& root);

/// Reads the part of a YOLO data set that the options ask for. `file` is its data.yaml.
void read_yolo_set(Gathering& gathering, const YoloSet& set, const std::filesystem::path& file,
                   const LabelOptions& options);

}  // namespace detect::io
