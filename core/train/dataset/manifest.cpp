#include "core/train/dataset/manifest.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "core/image/format.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/read.hpp"
#include "core/io/inputs/walk.hpp"

namespace detect::train {
namespace {

namespace fs = std::filesystem;

bool path_exists(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_directory_path(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void add_images(const std::string& path, io::SkippedInputs& skipped, std::vector<io::LabelledImage>& images) {
  const size_t initial_count = images.size();
  const auto add = [&](const io::Input& input) {
    if (input.problem) fail(ErrorCode::bad_argument, "{}: {}", input.file, input.problem->what());
    images.push_back({.file = input.file});
    return true;
  };
  io::walk({.listed = {path}}, add, {.passed_over = &skipped});
  check_argument(images.size() != initial_count, "{} contains no images; name a directory that does", path);
}

/// OpenCV's programs resolve a path relative to either the list's directory or the working directory.
std::optional<fs::path> resolve_listed_path(std::string_view entry, const fs::path& list) {
  if (entry.size() > 2 && entry.front() == '"' && entry.back() == '"')
    entry = entry.substr(1, entry.size() - 2);
  for (const fs::path& path : {fs::path(entry), io::portable_path(entry)}) {
    for (const fs::path& candidate : {list.parent_path() / path, path}) {
      if (path_exists(candidate)) return candidate;
    }
  }
  return std::nullopt;
}

}  // namespace

size_t DatasetManifest::add_labels(io::Labels labels) {
  const bool has_reviewed = std::ranges::any_of(labels.images, &io::LabelledImage::reviewed);
  const size_t excluded_count = std::erase_if(
      labels.images, [&](const io::LabelledImage& image) { return has_reviewed && !image.reviewed; });
  for (const io::LabelClass& one : labels.classes) {
    const bool is_chosen =
        labels.chosen_class.empty() || (one.name == labels.chosen_class && classes.empty());
    if (is_chosen && (one.boxes > 0 || !labels.chosen_class.empty())) classes.push_back(one);
  }
  std::ranges::move(labels.images, std::back_inserter(images));
  std::ranges::move(labels.files, std::back_inserter(list_files));
  return excluded_count;
}

void DatasetManifest::add_examples(const std::string& path, io::SkippedInputs& skipped) {
  check_argument(path_exists(path), "--examples {}: there is no such file or directory", path);
  if (!is_directory_path(path) && lower_case(path).ends_with(".vec")) return vec_files.push_back(path);
  add_images(path, skipped, object_images);
}

void DatasetManifest::add_backgrounds(const std::string& path, io::SkippedInputs& skipped) {
  check_argument(path_exists(path), "--backgrounds {}: there is no such file or directory", path);
  if (is_directory_path(path) || has_image_extension(path)) return add_images(path, skipped, images);

  const size_t initial_count = images.size();
  InputErrors missing;
  io::for_each_line(io::LabelText(list_files.emplace_back(path)).text(), path,
                    [&](std::string_view line, size_t line_number) {
                      if (line.starts_with('#')) return;
                      const std::string origin = std::format("{}, line {}", path, line_number);
                      if (const std::optional<fs::path> file = resolve_listed_path(line, path); !file) {
                        missing.add(std::format("{}: there is no {}", origin, line.substr(0, 300)));
                      } else if (is_directory_path(*file)) {
                        add_images(*file, skipped, images);
                      } else {
                        images.push_back({.file = *file, .origin = origin});
                      }
                    });
  missing.throw_if_any("each path must be relative to the list's directory or to the working directory");
  check_argument(images.size() != initial_count, "{} lists no images; give one path on each line", path);
}

void InputErrors::throw_if_any(const std::string& remedy) const {
  if (lines_.size() == 1) fail(ErrorCode::bad_argument, "{}; {}", lines_[0], remedy);
  if (!lines_.empty())
    throw io::ListedError(std::format("these {} inputs cannot be used; {}", lines_.size(), remedy), lines_);
}

}  // namespace detect::train
