#pragma once

#include <format>
#include <initializer_list>
#include <string>

#include "core/base/files.hpp"
#include "core/io/annotations/read.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {

/// Such as "cat 1,2 3x4; dog 5,6 7x8 ignored".
inline std::string boxes_text(const io::LabelledImage& image) {
  std::string text;
  for (const auto& [box, ignored, details, nameless, keypoints] : image.boxes) {
    text += std::format("{}{} {:g},{:g} {:g}x{:g}{}", text.empty() ? "" : "; ", details.label, box.x, box.y,
                        box.width, box.height, ignored ? " ignored" : "");
  }
  return text;
}

/// The working folder for as long as it lives. No image is opened, so empty files stand for them.
class DataSet {
 public:
  explicit DataSet(std::initializer_list<const char*> images = {}) {
    // Class lists and images are looked for above the labels too.
    std::filesystem::create_directories(folder_ / "one/two");
    std::filesystem::current_path(folder_ / "one/two");
    for (const char* image : images) replace_file(image, "");
  }
  ~DataSet() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  ScratchFolder folder_;
};

/// Such as "a.jpg: cat 1,2 3x4 | b.jpg: ".
inline std::string labels_text(const io::Labels& labels) {
  std::string text;
  for (const io::LabelledImage& image : labels.images) {
    text += std::format("{}{}: {}", text.empty() ? "" : " | ", image.file,
                        image.not_found.empty() ? boxes_text(image) : image.not_found);
  }
  return text;
}

inline std::string all_at(const std::string& path, const io::LabelOptions& options = {}) {
  return labels_text(io::read_all_labels(path, options));
}

inline std::string voc_of(const std::string& name, const std::string& more = "") {
  return std::format(
      "<annotation>{}<object><name>{}</name><bndbox><xmin>1</xmin><ymin>2</ymin><xmax>4</xmax><ymax>6</"
      "ymax></bndbox></object></annotation>",
      more, name);
}

/// Each image has the box 1,2 3x4 of the class "a".
inline std::string coco_of(std::initializer_list<const char*> names) {
  std::string images, annotations;
  int id = 0;
  for (const char* name : names) {
    images += std::format("{}{{\"id\":{},\"file_name\":\"{}\"}}", id ? "," : "", id, name);
    annotations +=
        std::format("{}{{\"image_id\":{},\"category_id\":1,\"bbox\":[1,2,3,4]}}", id ? "," : "", id);
    ++id;
  }
  return std::format("{{\"images\":[{}],\"annotations\":[{}],\"categories\":[{{\"id\":1,\"name\":\"a\"}}]}}",
                     images, annotations);
}

}  // namespace detect::test
