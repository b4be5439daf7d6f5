#include "app/options/import_options.hpp"

#include <algorithm>
#include <iterator>

#include "app/cli/values.hpp"
#include "app/options/annotation_options.hpp"

namespace detect::app {

std::vector<Option> ImportOptions::options() {
  std::vector<Option> all = {
      {"--boxes-from", "FILE",
       "Do not search: take the boxes from these records, which you may have corrected, or from COCO, YOLO, "
       "Pascal VOC, LabelMe, CSV, XMP or info.dat labels. With no INPUT, take the images that they name. "
       "Repeatable.",
       [this](const auto& value) { paths.push_back(to_path(value)); }}};
  std::ranges::move(label_options(labels), std::back_inserter(all));
  return all;
}

void ImportOptions::validate() const {
  if (paths.empty()) refuse_label_options(labels, "--boxes-from");
}

}  // namespace detect::app
