// Which format a path holds.
#include "core/io/annotations/read.hpp"

#include <algorithm>
#include <format>
#include <iterator>
#include <set>

#include "core/base/hash.hpp"
#include "core/io/annotations/choosing.hpp"
#include "core/io/annotations/class_lists.hpp"
#include "core/io/annotations/csv_header.hpp"
#include "core/io/annotations/folder.hpp"
#include "core/io/annotations/image_places.hpp"
#include "core/io/annotations/label_orientation.hpp"
#include "core/io/annotations/label_text.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

enum class LabelSyntax { objects, xml, yaml, csv, lines };

LabelSyntax syntax_of(const fs::path& path, const LabelText& file) {
  const std::string extension = lower_case(path.extension().native());
  if (extension == ".yaml" || extension == ".yml") return LabelSyntax::yaml;
  if (extension == ".xml" || extension == ".xmp") return LabelSyntax::xml;
  const std::string_view text = trimmed(file.text());
  if (!text.starts_with('{') && find_csv_header(text)) return LabelSyntax::csv;
  if (text.starts_with('<')) return LabelSyntax::xml;
  if (text.starts_with('{') || text.starts_with('[') || extension.starts_with(".json"))
    return LabelSyntax::objects;
  if (extension == ".csv" || extension == ".tsv") return LabelSyntax::csv;
  return text.starts_with("names:") || text.find("\nnames:") != std::string::npos ? LabelSyntax::yaml
                                                                                  : LabelSyntax::lines;
}

void refuse_split(const std::string& path, const LabelOptions& options) {
  check_argument(
      options.split.empty(),
      "--split picks a part of a YOLO data.yaml, and {} is none; name the part's own file or folder instead",
      path);
}

void add_images(Gathering& gathering, std::vector<LabelledImage> images, const fs::path& file) {
  for (LabelledImage& image : images) {
    const LabelFormat format = image.format;
    if (format == LabelFormat::voc || format == LabelFormat::labelme || format == LabelFormat::xmp) {
      add_label_file(gathering, std::move(image), file, file.parent_path());
      continue;
    }
    std::string name = image.file;
    ImageMatch match;
    if (image.is_record()) {
      match = gathering.finder.recorded(name, file);
    } else if (format != LabelFormat::coco_results) {
      match = gathering.finder.listed(name, file);
    }
    gathering.add(std::move(image), std::move(name), std::move(match));
  }
}

/// The text may be large, and is let go before the images are looked for.
std::vector<LabelledImage> parse_file(Gathering& gathering, const std::string& path,
                                      const LabelOptions& options) {
  const LabelText file(path);
  gathering.labels.files.push_back(path);
  const LabelSyntax syntax = syntax_of(path, file);
  if (syntax == LabelSyntax::yaml) {
    read_yolo_set(gathering, parse_yolo_set(file.text(), path), normal_path(path), options);
    return {};
  }
  refuse_split(path, options);
  if (syntax == LabelSyntax::objects) {
    Labels labels = parse_json_labels(file.text(), path);
    std::ranges::move(labels.classes, std::back_inserter(gathering.labels.classes));
    if (!labels.images.empty() && labels.images[0].format == LabelFormat::records)
      gathering.labels.checksum = hash_text(file.bytes());
    return std::move(labels.images);
  }
  if (syntax == LabelSyntax::xml) {
    std::optional<LabelledImage> image = parse_voc(file.bytes(), path);
    if (!image) image = parse_xmp_regions(file.bytes(), path);
    check_argument(
        image.has_value(),
        "{}: this XML is not Pascal VOC, and has no XMP regions; have your tool export one of those, or COCO",
        path);
    return {std::move(*image)};
  }
  if (syntax == LabelSyntax::csv) return parse_csv_labels(file.text(), path);
  check_argument(!looks_like_yolo(file.text()),
                 "{}: this is one of YOLO's label files; name its folder instead", path);
  return parse_info_dat(file.text(), path);
}

void read_file_into(Gathering& gathering, const std::string& path, const LabelOptions& options) {
  // A pipe has no folder of its own for images to be looked for in.
  std::error_code ignored;
  const fs::path place = normal_path(fs::is_regular_file(path, ignored) ? path : "-");
  add_images(gathering, parse_file(gathering, path, options), place);
}

/// Figures are too good where they are of the photos that were trained on.
void note_mixed_parts(Gathering& gathering, const fs::path& root, const std::string& path) {
  const std::set<std::string> names = {"train", "val", "valid", "validation", "test"};
  std::set<std::string> parts;
  for (const LabelledImage& image : gathering.labels.images) {
    for (const fs::path& folder : normal_path(image.origin).lexically_relative(root)) {
      if (names.contains(lower_case(folder.native()))) parts.insert(folder);
    }
  }
  if (parts.size() < 2) return;
  gathering.labels.notes.push_back(
      std::format("the parts {} of {} are taken together; for one alone, name its folder, or give --split if "
                  "a data.yaml lists them",
                  joined(parts, ", "), path));
}

/// Reads the COCO or CSV `files` of the directory `path`, or notes that other label files have priority.
void read_listing_files(Gathering& gathering, const Paths& files, std::string_view format_name,
                        const std::string& path, const LabelOptions& options) {
  if (files.empty()) return;
  std::vector<std::string> names;
  for (const fs::path& file : files) names.push_back(gathering.shown_path(file));
  if (gathering.labels.images.empty()) {
    check_argument(names.size() <= 1, "{} has several {} files; name one of them: {}", path, format_name,
                   listing(names));
    gathering.adds_neighbours = false;
  } else if (!options.takes_all) {
    gathering.labels.notes.push_back(
        std::format("passed over the {} file {}, as there are other label files; name it to use it",
                    format_name, names[0]));
    return;
  }
  for (const std::string& name : names) read_file_into(gathering, name, options);
}

void read_folder_into(Gathering& gathering, const std::string& path, const LabelOptions& options) {
  const fs::path root = normal_path(path);
  ImageIndex& index = gathering.finder.index();
  if (const fs::path set = yolo_set_in(index, root); !set.empty() && !options.split.empty())
    return read_file_into(gathering, gathering.shown_path(set), options);
  refuse_split(path, options);
  DeferredLabelFiles deferred = read_label_directory(gathering, root);
  if (!options.takes_all) note_mixed_parts(gathering, root, path);
  if (options.inputs.empty()) {
    gathering.image_trees = image_folders_near(index, root, root);
    for (const std::string& folder : options.images) gathering.image_trees.push_back(normal_path(folder));
  }
  read_listing_files(gathering, deferred.coco_files, "COCO", path, options);
  read_listing_files(gathering, deferred.csv_files, "CSV", path, options);
  if (gathering.labels.images.empty() || options.takes_all) {
    for (auto& [file, image] : deferred.sidecars) add_label_file(gathering, std::move(image), file, root);
  } else if (!deferred.sidecars.empty()) {
    gathering.labels.notes.push_back(
        std::format("passed over XMP sidecars such as {}, as there are other label files",
                    deferred.sidecars[0].second.origin));
  }
}

}  // namespace

std::string LabelOptions::get_single_class_name() const {
  check_argument(
      class_names.size() <= 1,
      "--class: only one class can be picked, except to evaluate, or to train a .safetensors model");
  return class_names.empty() ? "" : class_names[0];
}

Labels read_all_labels(const std::string& path, const LabelOptions& options) {
  Gathering gathering(options);
  std::error_code ignored;
  const bool is_folder = path != "-" && fs::is_directory(path, ignored);
  (is_folder ? read_folder_into : read_file_into)(gathering, path, options);
  Labels labels = std::move(gathering).finish();
  assign_label_orientation(labels.images, options.orientation);
  count_classes(labels);
  if (labels.images.empty() && options.may_be_empty) return labels;
  check_argument(
      !labels.images.empty() || !is_folder,
      "{} has no Pascal VOC, LabelMe, YOLO or COCO files in it, no CSV file whose header names the columns "
      "of a box, and no XMP regions; an info.dat or a file of records must be named itself",
      path);
  check_argument(!labels.images.empty(), "{}: there are no records, and no images with labels", path);
  return labels;
}

Labels read_labels(const std::string& path, const LabelOptions& options) {
  Labels labels = read_all_labels(path, options);
  refuse_results(labels, path);
  keep_one_entry_each(labels);
  if (!options.keeps_ids_apart) join_coco_twins(labels);
  if (options.allows_several_classes && options.class_names.empty()) {
    choose_all_classes(labels, path);
  } else if (options.allows_several_classes && options.class_names.size() > 1) {
    choose_classes(labels, options.class_names, path);
  } else {
    choose_class(labels, options.get_single_class_name(), path);
  }
  if (options.need_images) require_images(labels, path);
  return labels;
}

}  // namespace detect::io
