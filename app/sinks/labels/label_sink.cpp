#include "app/sinks/labels/label_sink.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "core/io/annotations/image_index.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/annotations/write.hpp"

namespace detect::app {
namespace {

namespace fs = std::filesystem;

std::string get_relative_stem(const io::Input& input) {
  return fs::path(input.below).replace_extension();
}

}  // namespace

LabelSink::LabelSink(LabelDirectories directories, io::FileWriter& files, bool overwrite)
    : directories_(std::move(directories)),
      files_(files),
      replace_(overwrite ? io::Replace::anything : io::Replace::same_content) {}

void LabelSink::register_input(const io::Input& input) {
  if (input.problem) return;
  const std::string file = fs::path(input.file).lexically_normal();
  if (!directories_.yolo.empty() || !directories_.voc.empty())
    files_by_stem_[get_relative_stem(input)].insert(file);
  if (!directories_.xmp.empty()) files_by_stem_[input.below].insert(file);
}

void LabelSink::write_class_lists(const std::vector<std::string>& labels,
                                  const model::KeypointSpec& keypoints) {
  for (const std::string& directory : {directories_.voc, directories_.xmp}) {
    if (!directory.empty()) create_parent_directories(fs::path(directory) / "");
  }
  if (directories_.yolo.empty()) return;
  keypoint_count_ = keypoints.names.size();
  const std::string list = fs::path(directories_.yolo) / "classes.txt";
  if (std::error_code ignored; replace_ != io::Replace::anything && fs::is_regular_file(list, ignored)) {
    classes_ = io::parse_class_list(io::LabelText(list).text(), list).names;
    const auto is_listed = [&](const std::string& label) {
      return std::ranges::count(classes_, io::listed_name(label)) > 0;
    };
    if (std::ranges::all_of(labels, is_listed)) return;
  }
  classes_.clear();
  std::ranges::transform(labels, std::back_inserter(classes_), io::listed_name);
  const std::map<std::string, std::string> lists = {
      {list, io::yolo_class_list(classes_)},
      {fs::path(directories_.yolo) / "data.yaml", io::yolo_data_yaml(labels, keypoints)}};
  for (const auto& [path, text] : lists) {
    const std::string obstacle = files_.obstacle(path, replace_);
    check_argument(obstacle.empty() || read_file(path) == text, "--yolo: {}", obstacle);
  }
  for (const auto& [path, text] : lists) {
    if (read_file(path) != text) files_.write(path, text, replace_);
  }
}

void LabelSink::check_unique_stem(const std::string& stem) const {
  const auto collisions = files_by_stem_.find(stem);
  if (collisions == files_by_stem_.end() || collisions->second.size() < 2) return;
  fail(ErrorCode::write_failed,
       "{} and {} would share the label file of the stem {}; rename one, or --exclude it",
       *collisions->second.begin(), *std::next(collisions->second.begin()), stem);
}

void LabelSink::prepare(pipeline::Frame& frame) const {
  const io::Input& input = *frame.input;
  io::Record& record = frame.record;
  const std::string stem =
      record.frame ? std::format("{}.{}", input.below, *record.frame) : get_relative_stem(input);
  const std::string sidecar_stem = record.frame ? stem : input.below;
  if (!directories_.yolo.empty() || !directories_.voc.empty()) check_unique_stem(stem);
  if (!directories_.xmp.empty()) check_unique_stem(sidecar_stem);
  const auto write = [&](const std::string& path, const std::string& text) {
    files_.write(path, text, replace_, input.file);
    record.written.push_back(path);
  };
  if (!directories_.yolo.empty()) {
    if (lower_case(fs::path(stem).filename().native()) == "classes")
      fail(ErrorCode::write_failed,
           "classes.txt is YOLO's list of classes, and no label file; rename this image");
    write(fs::path(directories_.yolo) / (stem + ".txt"), io::yolo_text(record, classes_, keypoint_count_));
  }
  if (!directories_.voc.empty()) {
    const fs::path path = fs::path(directories_.voc) / (stem + ".xml");
    write(path,
          io::voc_text(record,
                       io::normal_path(input.file).lexically_relative(io::normal_path(path).parent_path())));
  }
  if (!directories_.xmp.empty())
    write(fs::path(directories_.xmp) / (sidecar_stem + ".xmp"), io::format_xmp_regions(record));
}

}  // namespace detect::app
