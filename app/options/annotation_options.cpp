#include "app/options/annotation_options.hpp"

#include <algorithm>
#include <format>

#include "app/cli/values.hpp"

namespace detect::app {

std::vector<Option> label_options(io::LabelOptions& options) {
  return {{"--class", "NAME",
           "Take only the labels of this class. Repeatable to evaluate, and to train a dense model.",
           [&options](const std::string& value) {
             check_argument(!value.empty(), "expected a name");
             if (!std::ranges::contains(options.class_names, value)) options.class_names.push_back(value);
           }},
          {"--images", "DIR",
           "Where the labels' images are, if not where the labelling tool puts them. Repeatable.",
           [&options](const auto& value) { options.images.push_back(to_path(value)); }},
          {"--split", "train|val|test",
           std::format("The part of a YOLO data set (default {}).", options.usual_split),
           [&options](const auto& value) {
             options.split =
                 to_choice<const char*>(value, {{"train", "train"}, {"val", "val"}, {"test", "test"}});
           }},
          {"--label-orientation", "upright|stored",
           "Whether another tool's boxes refer to an image after or before its Exif orientation is applied.",
           [&options](const auto& value) {
             options.orientation = to_choice<io::LabelOrientation>(
                 value,
                 {{"upright", io::LabelOrientation::upright}, {"stored", io::LabelOrientation::stored}});
           }}};
}

void refuse_label_options(const io::LabelOptions& options, std::string_view needed) {
  check_argument(options.class_names.empty(), "--class picks among labels, and needs {}", needed);
  check_argument(options.images.empty(), "--images is for the images of labels, and needs {}", needed);
  check_argument(options.split.empty(), "--split picks a part of a data set, and needs {}", needed);
  check_argument(options.orientation == io::LabelOrientation::unspecified,
                 "--label-orientation describes label files, and needs {}", needed);
}

OptionGroup AnnotationOptions::group() {
  OptionGroup group = {"Labels", label_options(labels)};
  group.options.insert(
      group.options.begin(),
      {"--annotations", "FILE",
       "A COCO, CSV or LabelMe file, YOLO's data.yaml, an info.dat, detect's records, or a directory of "
       "Pascal VOC, LabelMe, YOLO or XMP files.",
       [this](const auto& value) {
         check_argument(path.empty() || path == value,
                        "there can be only one; name a folder that holds both");
         path = to_path(value);
       }});
  return group;
}

void AnnotationOptions::validate() const {
  if (path.empty()) refuse_label_options(labels, "--annotations");
}

io::Labels AnnotationOptions::read(Console& console) const {
  io::Labels read = io::read_labels(path, labels);
  for (const std::string& note : read.notes) console.say(note);
  return read;
}

}  // namespace detect::app
