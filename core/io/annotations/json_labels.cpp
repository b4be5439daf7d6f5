#include <format>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/io/annotations/coco.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/annotations/write.hpp"
#include "core/io/records/json_items.hpp"
#include "core/io/records/json_members.hpp"
#include "core/io/records/read_record.hpp"

namespace detect::io {
namespace {

LabelledImage image_of_record(const JsonItem& item, const std::string& file, size_t number) {
  try {
    Record record = read_record(item.value);
    LabelledImage image{.file = std::move(record.file),
                        .frame = record.frame,
                        .size = record.size,
                        .orientation = record.orientation,
                        .written = std::move(record.written),
                        .reviewed = flag_member(item.value, "reviewed"),
                        .failed = record.error.has_value(),
                        .origin = file + ", line " + std::to_string(item.line)};
    for (postprocess::Detection& found : record.boxes) {
      const bool nameless = found.label == kNamelessBox || found.label.empty();
      image.boxes.push_back({to_box(found.box), false, std::move(found), nameless});
    }
    return image;
  } catch (const Error& error) {
    // An array may stand on one line.
    fail(error.code(), "{}{}", number == item.line ? "" : std::format("record {}: ", number), error.what());
  }
}

}  // namespace

Labels parse_json_labels(std::string_view text, const std::string& file) {
  Labels labels;
  CocoReader coco(file);
  const auto take = [&](const JsonItem& item) {
    const auto has = [&](std::string_view key) { return item.value.contains(key); };
    if (!item.list.empty()) {
      coco.add(item);
    } else if (has("file") || has("boxes")) {
      labels.images.push_back(image_of_record(item, file, labels.images.size() + 1));
    } else if (has("shapes")) {
      labels.images.push_back(parse_labelme(item.value, file));
    } else if (has("image_id")) {
      coco.add_result(item);
    } else {
      check_argument(has("images"),
                     "this is no record, which needs a \"file\" and a list of \"boxes\", and neither COCO "
                     "nor LabelMe; have your tool export COCO");
      coco.close(item.value);
    }
  };
  try {
    read_json_items(text, CocoReader::kLayout, take);
  } catch (const Error& error) {
    fail(error.code(), "{}, {}", file, error.what());
  }
  Labels of_coco = std::move(coco).finish();
  const bool is_from_detect = CocoWriter::is_own_file(text);
  for (LabelledImage& image : of_coco.images) image.is_from_detect = is_from_detect;
  if (labels.images.empty()) return of_coco;
  check_argument(of_coco.images.empty(), "{}: it mixes COCO with another format; keep them in separate files",
                 file);
  return labels;
}

}  // namespace detect::io
