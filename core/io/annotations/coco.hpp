#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/io/annotations/labels.hpp"
#include "core/io/records/json_items.hpp"

namespace detect::io {

/// Gathers a COCO file item by item, in whichever order its lists come. Failures are `bad_argument`.
class CocoReader {
 public:
  static constexpr std::array<std::string_view, 3> kLists = {"images", "annotations", "categories"};
  /// Polygons are most of a file, and matter only where there is no box.
  static constexpr JsonLayout kLayout = {kLists, "segmentation"};

  explicit CocoReader(std::string file) : file_(std::move(file)) {}

  /// An element of one of the lists.
  void add(const JsonItem& item);
  /// The object that held the lists.
  void close(const nlohmann::json& object);
  /// An element of a result file, which is one array of annotations. Its `label` will be the category's id.
  void add_result(const JsonItem& item);

  /// The images come in the order of their ids, as pycocotools takes them.
  Labels finish() &&;

 private:
  struct Annotations {
    std::string first;  ///< The place of the first, for messages.
    std::vector<LabelledBox> boxes;
    std::string file;  ///< What results call the image, if they do.
  };

  void add_image(const nlohmann::json& image);
  void add_annotation(const JsonItem& item);
  void name_classes(std::vector<LabelledBox>& boxes, const std::string& origin) const;

  std::string file_;
  Labels labels_;
  std::unordered_map<std::string, Annotations> by_image_;
  std::unordered_map<std::string, std::string> class_names_;
  bool closed_ = false;
};

}  // namespace detect::io
