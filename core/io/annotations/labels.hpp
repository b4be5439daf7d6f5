// The one form that all label files are read into.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/annotations/label_geometry.hpp"
#include "core/postprocess/detection.hpp"

namespace detect::io {

enum class LabelFormat { records, coco, coco_results, labelme, voc, yolo, info_dat, csv, xmp };

/// The pixels that the coordinates of a label refer to: after or before the Exif orientation is applied.
enum class LabelOrientation : uint8_t { unspecified, upright, stored };

class OrientationSurvey;

/// LabelMe's label for a part of an image that is ignored for every class.
constexpr std::string_view kIgnoredForAll = "__ignore__";

/// In the coordinates of its box's `bounds`.
struct LabeledKeypoint {
  double x = 0;
  double y = 0;
  bool is_labeled = false;  ///< It may be occluded all the same.

  bool operator==(const LabeledKeypoint&) const = default;
};

struct LabelledBox {
  /// As the file has it, which may be wrong or not in pixels: `place_boxes` makes it fit for use.
  BoxF bounds;
  /// COCO's `iscrowd` or VOC's `difficult`: it is no example, no background, no miss and no false box.
  bool ignored = false;
  /// Its class as `label`, and what else the file says of it. `box` is not set.
  postprocess::Detection details = {.neighbors = 1, .score = 1};
  bool nameless = false;  ///< The file gives it no class, so its `label` only stands in for one.
  std::vector<LabeledKeypoint> keypoints;
};

struct LabelledImage {
  std::string file;  ///< Where the image is, as a path to open.
  std::optional<int64_t> frame;
  LabelFormat format = LabelFormat::records;
  Size size;            ///< What the labels say of it. Empty if they do not, as in YOLO and info.dat.
  int orientation = 1;  ///< Only records say.
  std::vector<LabelledBox> boxes;

  std::vector<std::string> written;  ///< As its record has it.
  bool reviewed = false;             ///< Its record has `"reviewed":true`.
  bool labelled = true;              ///< If not, it has no label file, and so no objects.
  bool failed = false;               ///< Its record is an error.
  std::string id;                    ///< COCO's.
  std::string origin;                ///< For messages: the label file, with the line or id.
  std::string not_found;             ///< Why `file` is only the name that the labels give, if it is.
  std::string error;                 ///< Why its label file is unusable, if it is. That fails the image.

  bool is_from_detect = false;  ///< The label file has the layout that detect writes.
  LabelOrientation label_orientation = LabelOrientation::unspecified;
  std::shared_ptr<const OrientationSurvey> orientation_survey;  ///< Shared by the labels of one source.

  /// In JSON or CSV. Records always refer to the upright image.
  bool is_record() const {
    return format == LabelFormat::records || (format == LabelFormat::csv && is_from_detect);
  }
};

struct LabelClass {
  std::string name;
  std::string id;  ///< COCO's or YOLO's.
  int64_t boxes = 0;
  std::vector<std::string> keypoint_names;  ///< Empty if the labels give none.
  std::vector<int> keypoint_flip_indices;   ///< YOLO's `flip_idx`.
};

struct Labels {
  std::vector<LabelledImage> images;
  std::vector<LabelClass> classes;  ///< All that the files name, also those that were not chosen.
  std::string chosen_class;         ///< If there is one, the images have only its boxes.
  std::vector<std::string> files;   ///< The label files that were read.
  std::string checksum;             ///< The CRC-32 of a file of records.
  std::vector<std::string> notes;   ///< What to tell the user, a line each.
};

}  // namespace detect::io
