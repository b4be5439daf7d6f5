// Records as the label files of other tools.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/io/records/record.hpp"
#include "core/model/landmark_schema.hpp"

namespace detect::io {

/// `text` for XML, YAML and lists: U+FFFD stands for what is not UTF-8, and for control characters.
std::string plain_text(const std::string& text);

/// `image` is the path from the label file's folder to the image.
std::string voc_text(const Record& record, const std::string& image);

/// An XMP sidecar with the Metadata Working Group's regions.
std::string format_xmp_regions(const Record& record);

/// The decimals that a fraction of `image_size` needs for each edge to read back to its pixel.
int get_decimal_count(Size image_size);

/// A label as it reads back from a list of classes.
std::string listed_name(const std::string& label);
/// The listed name of every box's label must be among `classes`. With a `keypoint_count`, the lines have
/// the pose form.
std::string yolo_text(const Record& record, std::span<const std::string> classes, size_t keypoint_count = 0);
std::string yolo_class_list(std::span<const std::string> classes);
std::string yolo_data_yaml(std::span<const std::string> classes, const model::KeypointSpec& keypoints = {});

/// One COCO file, in pieces that are written one after another.
class CocoWriter {
 public:
  /// These get the first ids, from 1, whether they have boxes or not.
  explicit CocoWriter(std::span<const std::string> classes = {}, model::LandmarkSchema landmarks = {});

  /// Whether `text` starts as this class writes it.
  static bool is_own_file(std::string_view text);

  static std::string_view start();
  /// The image's entry. Its annotations wait for the end. A record of an error gives nothing.
  std::string add(const Record& record);
  std::string finish() const;

 private:
  size_t category_of(const std::string& label);

  model::LandmarkSchema landmarks_;
  std::map<std::string, size_t> category_ids_;
  std::string categories_;
  std::string annotations_;
  int64_t images_ = 0;
  int64_t boxes_ = 0;
};

}  // namespace detect::io
