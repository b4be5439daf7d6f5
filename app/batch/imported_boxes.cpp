#include "app/batch/imported_boxes.hpp"

#include <algorithm>
#include <format>
#include <iomanip>
#include <limits>
#include <ranges>
#include <set>
#include <sstream>

#include "core/base/hash.hpp"
#include "core/io/annotations/choosing.hpp"
#include "core/io/annotations/image_index.hpp"
#include "core/io/annotations/placing.hpp"

namespace detect::app {
namespace {

/// A misspelled class would leave its objects unblurred. `labels.classes` has the counts before the filter.
void note_other_classes(io::Labels& labels, const std::string& path) {
  std::set<std::string_view> kept_names;
  for (const io::LabelledImage& image : labels.images) {
    for (const io::LabelledBox& box : image.boxes) kept_names.insert(box.details.label);
  }
  std::vector<std::string> others;
  for (const io::LabelClass& other : labels.classes) {
    if (other.boxes > 0 && !kept_names.contains(other.name))
      others.push_back(std::format("'{}' ({})", other.name, other.boxes));
  }
  if (!others.empty())
    labels.notes.push_back(std::format("--class left out these boxes of {}: {}", path, io::listing(others)));
}

void filter_by_class(std::vector<LabelSource>& sources, const std::string& name) {
  std::vector<Error> errors;
  for (auto& [path, labels] : sources) {
    try {
      io::choose_class(labels, name, path, io::Nameless::kept);
      note_other_classes(labels, path);
    } catch (const Error& error) {
      errors.push_back(error);
      labels.notes.push_back(std::format("{} has no boxes of the class '{}'", path, name));
      io::keep_boxes(labels, {}, io::Nameless::kept);
    }
  }
  if (errors.size() == sources.size()) throw Error(errors[0]);
}

postprocess::Detection clip_box(postprocess::Detection imported, const BoxF& bounds, Size image) {
  imported.box = bounds.empty() ? Rect() : io::pixels_under(bounds, image);
  imported.score = std::clamp(imported.score, 0.0, 1.0);
  return imported;
}

std::vector<postprocess::Detection> clip_boxes(const io::LabelledImage& image, const io::Record& record) {
  std::vector<postprocess::Detection> boxes;
  for (const BoxF& bounds : io::upright_boxes(image, record.size, record.orientation)) {
    postprocess::Detection imported = clip_box(image.boxes[boxes.size()].details, bounds, record.size);
    if (imported.box.size().empty()) {
      const bool may_be_point = bounds.empty() && image.format == io::LabelFormat::labelme;
      fail(ErrorCode::bad_region, "the box at {:g},{:g} in {}{}; correct it{}", bounds.x, bounds.y,
           image.origin, bounds.empty() ? " has no area" : " lies outside the image",
           may_be_point ? std::format(", or if '{}' marks points or lines, pick another class with --class",
                                      imported.label)
                        : "");
    }
    boxes.push_back(std::move(imported));
  }
  return boxes;
}

std::string_view describe_missing_labels(io::LabelFormat format) {
  switch (format) {
    case io::LabelFormat::records:
      return "has no record for this image; give it one, with \"boxes\":[] if there are none";
    case io::LabelFormat::coco:
    case io::LabelFormat::info_dat:
    case io::LabelFormat::csv:
      return "does not list this image; add it, with no boxes if there are none";
    case io::LabelFormat::xmp:
      return "has no sidecar with regions for this image; give it one, with an empty list if there are no "
             "boxes";
    default:
      return "has no label file for this image; give it one, or an empty .txt file if there are no boxes";
  }
}

}  // namespace

ImportedBoxes::ImportedBoxes(std::vector<LabelSource> sources, const std::string& class_name)
    : sources_(std::move(sources)) {
  if (!class_name.empty()) filter_by_class(sources_, class_name);
  for (LabelSource& source : sources_) {
    for (io::LabelledImage& image : source.labels.images) {
      // A parent's index does not hold in a list that boxes have left.
      if (!class_name.empty())
        std::ranges::for_each(image.boxes, [](auto& box) { box.details.parent.reset(); });
      if (image.labelled)
        labels_by_frame_[{io::normal_path(image.file), image.frame.value_or(0)}].push_back(&image);
    }
  }
}

std::vector<std::string> ImportedBoxes::labels() const {
  std::set<std::string> seen;
  for (const auto& [key, images] : labels_by_frame_) {
    for (const io::LabelledImage* image : images) {
      for (const io::LabelledBox& box : image->boxes) seen.insert(box.details.label);
    }
  }
  return {seen.begin(), seen.end()};
}

model::LandmarkSchema ImportedBoxes::get_landmark_schema() const {
  model::LandmarkSchema schema;
  for (const io::LabelledImage* image : labels_by_frame_ | std::views::values | std::views::join) {
    for (const io::LabelledBox& box : image->boxes) {
      if (box.details.landmarks.empty()) continue;
      std::vector<std::string>& names = schema.by_label[box.details.label].names;
      while (names.size() < box.details.landmarks.size())
        names.push_back(std::format("landmark{}", names.size() + 1));
    }
  }
  return schema;
}

std::string ImportedBoxes::hash() const {
  std::vector<std::string> hashes;
  for (const auto& [path, labels] : sources_) {
    std::string hash = labels.checksum;
    for (const io::LabelledImage& image :
         labels.checksum.empty() ? labels.images : std::span<const io::LabelledImage>()) {
      for (const auto& [box, ignored, details, nameless, keypoints] : image.boxes) {
        // Stored jobs have the hash of this text, whose numbers have a "0x" that std::format omits.
        std::ostringstream text;
        text << hash << image.file << details.label << std::hexfloat << box.x << box.y << box.width
             << box.height;
        hash = hash_text(text.view());
      }
    }
    hashes.push_back(hash);
  }
  return joined(hashes, ", ");
}

std::string ImportedBoxes::paths() const {
  std::vector<std::string> all;
  all.reserve(sources_.size());
  for (const LabelSource& source : sources_) all.push_back(source.path);
  return joined(all, " with ");
}

std::vector<postprocess::Detection> ImportedBoxes::get_boxes(const io::Record& record) const {
  const auto found = labels_by_frame_.find({io::normal_path(record.file), record.frame.value_or(0)});
  const bool has_none = found == labels_by_frame_.end();
  if (has_none)
    fail(ErrorCode::unreadable, "{} {}", paths(),
         describe_missing_labels(sources_[0].labels.images[0].format));
  if (const auto failed = std::ranges::find_if(found->second, &io::LabelledImage::failed);
      failed != found->second.end()) {
    fail(ErrorCode::unreadable, "{} has an error for this image; {}", paths(),
         (*failed)->format == io::LabelFormat::csv
             ? "clear that cell, and add a row for each box"
             : "replace that with a record, with \"boxes\":[] if there are none");
  }
  if (const io::LabelledImage* last = find_last_frame(record.file); !record.frame && last->frame > 0) {
    fail(ErrorCode::bad_region, "{} is for frame {}, and this image has no frames; correct it", last->origin,
         last->frame.value_or(0));
  }

  // Several records for one image, as from runs with different cascades, are taken together.
  std::vector<postprocess::Detection> boxes = clip_boxes(*found->second[0], record);
  if (found->second.size() == 1) return boxes;
  std::set<Rect> known;
  for (const postprocess::Detection& imported : boxes) known.insert(imported.box);
  for (const io::LabelledImage* image : std::span(found->second).subspan(1)) {
    for (postprocess::Detection& imported : clip_boxes(*image, record)) {
      imported.parent.reset();
      if (known.insert(imported.box).second) boxes.push_back(std::move(imported));
    }
  }
  return boxes;
}

std::vector<postprocess::Detection> ImportedBoxes::get_valid_boxes(const io::Record& record) const {
  const auto found = labels_by_frame_.find({io::normal_path(record.file), record.frame.value_or(0)});
  if (found == labels_by_frame_.end()) return {};
  std::vector<postprocess::Detection> boxes;
  for (const io::LabelledImage* image : found->second) {
    std::vector<BoxF> regions;
    try {
      regions = io::upright_boxes(*image, record.size, record.orientation);
    } catch (const Error&) {
      continue;  // They are for an image of another size.
    }
    for (size_t i = 0; i < regions.size(); ++i) {
      postprocess::Detection imported = clip_box(image->boxes[i].details, regions[i], record.size);
      imported.parent.reset();
      if (!imported.box.size().empty()) boxes.push_back(std::move(imported));
    }
  }
  return boxes;
}

bool ImportedBoxes::is_reviewed(const io::Record& record) const {
  const auto found = labels_by_frame_.find({io::normal_path(record.file), record.frame.value_or(0)});
  return found != labels_by_frame_.end() && std::ranges::all_of(found->second, &io::LabelledImage::reviewed);
}

bool ImportedBoxes::has_labels(const io::Record& record) const {
  return labels_by_frame_.contains({io::normal_path(record.file), record.frame.value_or(0)});
}

const io::LabelledImage* ImportedBoxes::find_last_frame(const std::string& file) const {
  const std::string name = io::normal_path(file);
  auto last = labels_by_frame_.upper_bound({name, std::numeric_limits<int64_t>::max()});
  return last != labels_by_frame_.begin() && (--last)->first.first == name ? last->second[0] : nullptr;
}

ImportedBoxes import_boxes(const ImportOptions& options, io::Sources& sources) {
  const auto piped_count = std::ranges::count(options.paths, "-") + std::ranges::count(sources.operands, "-");
  check_argument(piped_count + (sources.list == "-") <= 1, "standard input (-) can be read only once");
  sources.read_list();
  io::LabelOptions label_options = options.labels;
  label_options.takes_all = true;
  label_options.inputs = sources.operands;
  std::ranges::copy(sources.listed, std::back_inserter(label_options.inputs));
  std::vector<LabelSource> label_sources;
  for (const std::string& path : options.paths) {
    label_sources.push_back({path, io::read_all_labels(path, label_options)});
    io::refuse_results(label_sources.back().labels, path);
  }
  return {std::move(label_sources), options.labels.get_single_class_name()};
}

}  // namespace detect::app
