#include "app/sinks/images/image_writer.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <format>

#include "app/cli/console.hpp"
#include "core/io/files/mark.hpp"
#include "core/render/copies.hpp"

namespace detect::app {
namespace {

namespace fs = std::filesystem;

void check_single_target(const ImageTarget& target, const io::Sources& sources, const io::FileWriter& files,
                         io::Replace replace) {
  const std::string directory_example = std::format("'detect INPUT... {} out/'", target.option);
  std::vector<std::string> inputs = sources.operands;
  inputs.insert(inputs.end(), sources.listed.begin(), sources.listed.end());
  std::error_code ignored;
  check_argument(
      inputs.size() == 1 && !fs::is_directory(inputs[0], ignored),
      "{} {} writes one image, and so needs exactly one input file; for more, name a directory, as in {}",
      target.option, target.path, directory_example);
  if (target.kind == ImageTarget::standard_output) {
    check_argument(isatty(STDOUT_FILENO) != 1,
                   "{} - would print an image on the terminal; pipe it on, or name a file", target.option);
    return;
  }
  const std::string obstacle = files.obstacle(target.path, replace);
  check_argument(obstacle.empty(), "{} takes an output path, as in {}, but {}", target.option,
                 directory_example, obstacle);
}

void check_directory_target(const std::string& directory, const io::Sources& sources) {
  std::error_code ignored;
  const fs::path canonical_path = fs::weakly_canonical(directory, ignored);
  if (!fs::exists(canonical_path, ignored)) return;
  for (const auto* paths : {&sources.operands, &sources.listed}) {
    for (const std::string& path : *paths) {
      if (!fs::equivalent(path, canonical_path, ignored)) continue;
      fail(ErrorCode::bad_argument,
           "{} is both an input and a directory for images; put them in another, such as {}", path,
           (fs::path(path) / "out").string());
    }
  }
}

void check_distinct_paths(const std::vector<ImageTarget>& targets) {
  std::map<fs::path, std::string> option_by_path;
  for (const ImageTarget& target : targets) {
    std::error_code ignored;
    const fs::path path = fs::weakly_canonical(fs::absolute(target.path, ignored), ignored) / "";
    const auto [entry, is_new] = option_by_path.emplace(path, target.option);
    check_argument(is_new, "{} and {} have the same output path '{}'; specify different paths", entry->second,
                   target.option, target.path);
  }
}

ImageFormat select_format(const ImageTarget& target, const io::DecodedImage& image) {
  return target.format ? *target.format : render::copy_format(image);
}

}  // namespace

ImageWriter::ImageWriter(std::vector<ImageTarget> targets, const io::Sources& sources, io::FileWriter& files,
                         bool overwrite)
    : targets_(std::move(targets)),
      files_(files),
      replace_(overwrite ? io::Replace::anything : io::Replace::own_pictures) {
  check_distinct_paths(targets_);
  for (const ImageTarget& target : targets_) {
    target.kind == ImageTarget::directory ? check_directory_target(target.path, sources)
                                          : check_single_target(target, sources, files, replace_);
  }
  for (const ImageTarget& target : targets_) {
    if (target.kind == ImageTarget::directory) create_parent_directories(fs::path(target.path) / "");
  }
}

bool ImageWriter::writes_to_standard_output() const {
  return std::ranges::count(targets_, ImageTarget::standard_output, &ImageTarget::kind) > 0;
}

void ImageWriter::save(const ImageTarget& target, pipeline::Frame& frame,
                       const std::function<std::string(ImageFormat)>& encode,
                       std::optional<size_t> box) const {
  if (target.writes_sequence(frame)) return;
  const io::DecodedImage& image = frame.image.value();
  const ImageFormat format = select_format(target, image);

  const std::string bytes =
      io::marked(encode(format), io::Mark::picture, target.is_preview ? "" : frame.input->file);
  if (target.kind == ImageTarget::standard_output) return print(bytes);

  std::string path = get_image_path(target, frame, image.format, format, box);
  if (!target.is_preview) check_same_source(path, *frame.input, bytes);
  const bool is_written = matches_output_ && !files_.is_input(path) &&
                          !files_.obstacle(path, replace_).empty() && matches_output_(path, bytes);
  if (!is_written) files_.write(path, bytes, replace_, frame.input->file);
  frame.record.written.push_back(std::move(path));
}

void ImageWriter::check_same_source(const std::string& path, const io::Input& input,
                                    std::string_view bytes) const {
  if (replace_ == io::Replace::anything || !io::is_copy_of_other_source(path, input.file, bytes)) return;
  fail(ErrorCode::write_failed, "{} is the copy of another source; choose another output, or add --overwrite",
       path);
}

bool ImageWriter::needs_image(const pipeline::Frame& frame) const {
  return std::ranges::any_of(targets_, [&](const ImageTarget& target) {
    if (target.is_per_box) return !frame.record.boxes.empty();
    return target.is_per_input ? frame.record.frame.value_or(0) == 0 : !target.writes_sequence(frame);
  });
}

std::string ImageWriter::get_video_path(const ImageTarget& target, const io::Input& input) const {
  if (target.kind == ImageTarget::file) return target.path;
  return resolve_collision(ImagePath::from_video(target.path, input), input);
}

std::string ImageWriter::get_animation_path(const ImageTarget& target, const io::Input& input,
                                            ImageFormat format) const {
  if (target.kind == ImageTarget::file) return target.path;
  return resolve_collision(ImagePath::from_animation(target.path, input, format), input);
}

bool ImageWriter::has_marked_image(const ImageTarget& target, const pipeline::Frame& frame) const {
  const io::DecodedImage& image = frame.image.value();
  return io::mark_of(get_image_path(target, frame, image.format, select_format(target, image), {})) !=
         io::Mark::none;
}

void ImageWriter::report_stale_images(pipeline::Frame& frame) const {
  io::Record& record = frame.record;
  const Error& error = record.error.value();
  std::set<std::string> stale_paths;
  const auto check_path = [&](const std::string& path) {
    const bool is_named = std::string_view(error.what()).find(path) != std::string::npos;
    if (std::error_code ignored; !is_named && std::ranges::count(record.written, path) == 0 &&
                                 fs::is_regular_file(path, ignored) && !files_.is_input(path)) {
      stale_paths.insert(path);
    }
  };
  for (const ImageTarget& target : targets_) {
    if (target.kind == ImageTarget::standard_output || frame.input->below.empty()) continue;
    if (target.is_per_input && record.frame > 0) continue;
    if (target.writes_video(frame) || (target.supports_video && target.kind == ImageTarget::directory))
      check_path(get_video_path(target, *frame.input));
    for (const ImageFormat format : {ImageFormat::gif, ImageFormat::png, ImageFormat::webp}) {
      if (target.supports_video) check_path(get_animation_path(target, *frame.input, format));
    }
    // The formats of an input that could not be read are not known.
    for (const ImageFormat format : {ImageFormat::jpeg, ImageFormat::png, ImageFormat::webp}) {
      for (const ImageFormat input_format : {format, ImageFormat::tiff}) {
        check_path(get_image_path(target, frame, input_format, format,
                                  target.is_per_box ? std::optional<size_t>(0) : std::nullopt));
      }
    }
  }
  if (stale_paths.empty()) return;
  record.error = Error(error.code(), std::format("{}; an older picture still stands: {}", error.what(),
                                                 joined(stale_paths, ", ")));
}

std::string ImageWriter::get_image_path(const ImageTarget& target, const pipeline::Frame& frame,
                                        ImageFormat input_format, ImageFormat format,
                                        std::optional<size_t> box) const {
  const std::optional<int64_t> frame_index = target.is_per_input ? std::nullopt : frame.record.frame;
  if (target.kind == ImageTarget::file) {
    fs::path file = target.path;
    const std::string suffix =
        (frame_index ? std::format(".{}", *frame_index) : "") + file.extension().string();
    return io::fitted_name(file.replace_extension(), suffix);
  }
  return resolve_collision({target.path, *frame.input, input_format, format, frame_index, box}, *frame.input);
}

std::string ImageWriter::resolve_collision(const ImagePath& path, const io::Input& input) const {
  const std::string default_path = path.get_default_path();
  const bool has_collision = input.is_name_taken || files_.is_input(default_path) ||
                             (written_paths_ && written_paths_->contains(default_path));
  return has_collision ? path.get_hashed_path() : default_path;
}

}  // namespace detect::app
