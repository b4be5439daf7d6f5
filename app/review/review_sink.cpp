#include "app/review/review_sink.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <optional>

#include "app/review/page_text.hpp"
#include "app/sinks/records/formats.hpp"
#include "core/base/hash.hpp"
#include "core/base/shell.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::app {
namespace {

namespace fs = std::filesystem;

std::string to_json_array(std::span<const std::string> texts) {
  std::vector<std::string> quoted;
  for (const std::string& text : texts) quoted.push_back(io::json_string(text));
  return std::format("[{}]", joined(quoted, ","));
}

/// The image in the directory of `target` that a record names, if there is one.
std::optional<std::string> find_written_path(const ImageTarget& target, const io::Record& record) {
  for (const std::string& path : record.written) {
    if (path.starts_with(target.path)) return path;
  }
  return std::nullopt;
}

/// Keeps the strongest weak boxes that tracking has not covered. A dense model gives hundreds, which would
/// clutter a photo and make up most of a video's page.
void limit_weak_boxes(io::Record& record, bool is_video_frame) {
  constexpr size_t kFrameLimit = 5;
  constexpr size_t kMinPhotoLimit = 20;
  constexpr double kMinScore = 0.1;
  constexpr double kMinSameObjectIou = 0.5;
  std::erase_if(record.weak_boxes, [&](const postprocess::Detection& weak) {
    if (weak.score < kMinScore) return true;
    return std::ranges::any_of(record.boxes, [&](const postprocess::Detection& tracked) {
      return tracked.label == weak.label &&
             compute_iou(to_box(tracked.box), to_box(weak.box)) >= kMinSameObjectIou;
    });
  });
  const size_t limit = is_video_frame ? kFrameLimit : std::max(kMinPhotoLimit, record.boxes.size());
  record.weak_boxes.resize(std::min(record.weak_boxes.size(), limit));
}

/// The blur options of this run, so that the corrected copies replace the ones that it wrote.
std::vector<std::string> build_blur_arguments(Settings settings) {
  // Only beside a blur were the thumbnails blurred, and then they need the corrections too.
  if (settings.try_emplace("blur", "blurred/").second) {
    settings.erase("thumbnail");
    settings.erase("thumbnail-size");
  }
  std::vector<std::string> options;
  for (const std::string name : {"blur", "pad", "blur-style", "blur-shape", "thumbnail", "thumbnail-size",
                                 "picture-format", "picture-quality", "max-pixels"}) {
    if (settings.contains(name)) options.insert(options.end(), {"--" + name, settings[name]});
  }
  for (const std::string name : {"keep-metadata", "mute", "partial"}) {
    if (settings.contains(name)) options.push_back("--" + name);
  }
  return options;
}

}  // namespace

ReviewSink::ReviewSink(const ImageOptions& images, const BatchOptions& batch)
    : images_(images), batch_(batch), path_(fs::path(images.review.directory) / "index.html") {
  check_argument(!batch.resume,
                 "--review does not go with --resume; finish the job without it, and then run: detect "
                 "--boxes-from {} --review {}",
                 quote_path_for_shell(batch.output), quote_path_for_shell(images.review.directory));
  check_argument(batch.format != Format::quiet,
                 "-q stops at the first find, so --review would miss photos; drop it");
  const std::string obstacle = io::FileWriter().obstacle(path_, io::Replace::anything);
  check_argument(obstacle.empty(), "{}", obstacle);
  const std::optional<std::string> existing = read_file(path_);
  check_argument(!existing || is_review_page(*existing) || batch.overwrite,
                 "{} exists, and is not a page of detect's; choose another directory, or add --overwrite",
                 path_);
}

void ReviewSink::write(pipeline::Frame& frame, SequencePosition /*position*/) {
  io::Record record = frame.record;
  const bool has_failed = record.error.has_value();
  const std::string failure = has_failed ? to_json(record) : "null";
  record.error.reset();  // One that was decoded can still be given its boxes on the page.
  const std::optional<std::string> preview = find_written_path(images_.review.large, record);
  const std::optional<std::string> tile = find_written_path(images_.review.tiles, record);
  if (imported_ && has_failed && preview && record.boxes.empty())
    record.boxes = imported_->get_valid_boxes(record);
  std::string entry = std::format("{{\"record\":{},\"failure\":{}", to_json(record), failure);
  if (preview && (tile || record.frame)) {
    limit_weak_boxes(record, !tile);
    const bool is_reviewed = imported_ && !has_failed && imported_->is_reviewed(record);
    const std::string weak = to_json(record.weak_boxes);
    const std::string image =
        std::format("{}x{}{}", record.size.width, record.size.height, read_file(*preview).value_or(""));
    const std::string initial_state = std::format("{}{}{:d}", to_json(record.boxes), weak, is_reviewed);
    entry +=
        std::format(R"(,"weak":{},"reviewed":{},"preview":"{}","previewChecksum":"{}","boxesChecksum":"{}")",
                    weak, is_reviewed, to_relative_url(*preview), hash_text(image), hash_text(initial_state));
    if (tile) entry += std::format(R"(,"tile":"{}")", to_relative_url(*tile));
    has_image_ = true;
  }
  entries_.push_back(entry + "}");
}

void ReviewSink::write_page(std::span<const std::string> labels, io::FileWriter& files,
                            Console& console) const {
  if (!has_image_) return;
  files.write(path_, build_review_page(serialize_job(labels)), io::Replace::anything);
  console.say(std::format("open {} in a browser; its directory holds unblurred previews", path_));
}

std::string ReviewSink::serialize_job(std::span<const std::string> labels) const {
  Settings settings = images_.settings();
  settings.merge(batch_.settings());
  const std::string style = settings.contains("blur-style") ? settings.at("blur-style") : "gaussian";
  const std::string shape =
      settings.contains("blur-shape") ? io::json_string(settings.at("blur-shape")) : "null";
  std::error_code ignored;
  return std::format(
      "{{\"directory\":{},\"labels\":{},\"pad\":{:g},\"style\":{},\"shape\":{},\"blurOptions\":{},\"photos\":"
      "[\n{}]}}",
      io::json_string(fs::current_path(ignored)), to_json_array(labels), images_.get_blur_pad_percent(),
      io::json_string(style), shape, to_json_array(build_blur_arguments(settings)), joined(entries_, ",\n"));
}

std::string ReviewSink::to_relative_url(const std::string& image) const {
  return percent_encode(fs::path(image).lexically_relative(fs::path(path_).parent_path()).native());
}

}  // namespace detect::app
