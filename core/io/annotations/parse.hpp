// From the text of one file to its labels. None of these looks at the disk: an image's `file` is the name
// that the text gives, if any. `file` is for origins and messages. Failures are `bad_argument`.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/annotations/labels.hpp"

namespace detect::io {

/// The class of boxes whose file names none.
constexpr const char* kNamelessClass = "object";

/// COCO, a COCO result file, LabelMe or our records.
Labels parse_json_labels(std::string_view text, const std::string& file);

LabelledImage parse_labelme(const nlohmann::json& object, const std::string& file);

/// Nothing for XML of another kind.
std::optional<LabelledImage> parse_voc(std::string_view bytes, const std::string& file);

/// Nothing for XML without regions, which does not say whether its image has objects.
std::optional<LabelledImage> parse_xmp_regions(std::string_view bytes, const std::string& file);

/// TensorFlow's CSV or detect's, by the header. The rows of one image are joined.
std::vector<LabelledImage> parse_csv_labels(std::string_view text, const std::string& file);

std::vector<LabelledImage> parse_info_dat(std::string_view text, const std::string& file);

/// What a data.yaml says of the keypoints that follow each box.
struct YoloKeypoints {
  int count = 0;            ///< Of `kpt_shape`.
  int dimension_count = 3;  ///< The third is the visibility.
  std::vector<int> flip_indices;
};

/// What the numbers in YOLO's label files mean.
struct YoloClasses {
  std::vector<std::string> names;          ///< Without any, a class is called by its number.
  std::string file;                        ///< Where they come from.
  std::optional<YoloKeypoints> keypoints;  ///< With these, the numbers after a box's are no polygon.
};

/// Counts the YOLO lines that were read as polygons, and those of them that probably have keypoints.
struct YoloPolygonCounter {
  int64_t line_count = 0;
  int64_t pose_count = 0;
  std::string first_pose_origin;

  /// Throws if at least half probably have keypoints.
  void check_polygons() const;
};

/// Whether the first line is one of a YOLO label file.
bool looks_like_yolo(std::string_view text);
LabelledImage parse_yolo(std::string_view text, const std::string& file, const YoloClasses& classes,
                         YoloPolygonCounter* counter = nullptr);

/// `classes.txt` or `obj.names`: a name on each line.
YoloClasses parse_class_list(std::string_view text, const std::string& file);

/// YOLO's `data.yaml`.
struct YoloSet {
  struct Part {
    std::string name;                ///< train, val or test.
    std::vector<std::string> paths;  ///< Folders of images, or lists of them.
  };
  YoloClasses classes;
  std::string root;
  std::vector<Part> parts;
};

YoloSet parse_yolo_set(std::string_view text, const std::string& file);

}  // namespace detect::io
