#include "core/io/annotations/gathering.hpp"

#include <algorithm>
#include <format>
#include <unordered_map>
#include <unordered_set>

#include "core/base/text.hpp"
#include "core/image/format.hpp"
#include "core/io/annotations/choosing.hpp"
#include "core/io/files/mark.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

bool is_own_picture(const fs::path& file) {
  return mark_of(file) != Mark::none;
}

}  // namespace

void Gathering::add(LabelledImage image, std::string name, ImageMatch match) {
  // Our blurred or drawn copy of a photo has its name.
  if (match.files.size() > 1 && !std::ranges::all_of(match.files, is_own_picture))
    std::erase_if(match.files, is_own_picture);
  labels.images.push_back(std::move(image));
  claims_.push_back({std::move(name), std::move(match)});
}

std::string Gathering::shown_path(const fs::path& path) const {
  const std::string start = working_folder_ / "";
  if (path == working_folder_) return ".";
  return path.native().substr(path.native().starts_with(start) && start != "/" ? start.size() : 0);
}

// With a/1.jpg missing, b/1.jpg looks like it, but not if that has labels of its own.
void Gathering::drop_wrong_guesses() {
  std::unordered_map<std::string, std::set<std::string_view>> names;
  for (const Claim& claim : claims_) {
    if (claim.match.files.size() == 1) names[claim.match.files[0]].insert(claim.name);
  }
  for (Claim& claim : claims_) {
    ImageMatch& match = claim.match;
    if (match.guessed && match.files.size() == 1 && names[match.files[0]].size() > 1)
      match.files = match.otherwise;
  }
}

void Gathering::settle(LabelledImage& image, const Paths& files) const {
  if (files.empty()) {
    image.not_found = "not found";
  } else if (files.size() > 1) {
    image.not_found = std::format("found twice, as {} and {}", shown_path(files[0]), shown_path(files[1]));
  } else if (!image.is_record() || (working_folder_ / image.file).lexically_normal() != files[0]) {
    image.file = shown_path(files[0]);
  }
}

void Gathering::add_unlabelled() {
  std::unordered_set<std::string> claimed;
  for (const Claim& claim : claims_) {
    const Paths& files = claim.match.files;
    claimed.insert(files.begin(), files.end());
    if (files.size() != 1 || !adds_neighbours) continue;
    // A folder that is only for images may have subfolders with no labels at all. One that has the label
    // files too may hold anything, such as masks, or images that another file labels.
    const fs::path folder = files[0].parent_path();
    const bool is_beside = fs::path(claim.name).parent_path() == folder;
    if (!whole_folders_.insert(folder).second || is_beside) continue;
    for (const fs::path& below : finder.index().folders_below(folder)) take_in(below);
  }
  for (const fs::path& folder : whole_folders_) {
    for (const std::string& name : finder.index().folder(folder).files) {
      if (has_image_extension(name) && !claimed.contains(folder / name) && !is_own_picture(folder / name))
        labels.images.push_back(
            {.file = shown_path(folder / name), .format = LabelFormat::yolo, .labelled = false});
    }
  }
}

void Gathering::note_left_out() {
  std::set<fs::path> left_out;
  for (const fs::path& tree : image_trees) {
    const Paths folders = finder.index().folders_below(tree);
    const auto is_taken = [&](const fs::path& folder) { return whole_folders_.contains(folder); };
    if (std::ranges::none_of(folders, is_taken)) continue;
    for (const fs::path& folder : folders) {
      if (is_taken(folder)) continue;
      for (const std::string& name : finder.index().folder(folder).files) {
        if (has_image_extension(name) && !is_own_picture(folder / name)) left_out.insert(folder / name);
      }
    }
  }
  if (left_out.empty()) return;
  labels.notes.push_back(
      std::format("left out {} in folders with no labels at all, such as {}; an empty label file says that "
                  "an image has no objects",
                  counted_images(std::ssize(left_out)), shown_path(*left_out.begin())));
}

Labels Gathering::finish() && {
  yolo_polygons.check_polygons();
  drop_wrong_guesses();
  for (size_t i = 0; i < claims_.size(); ++i) settle(labels.images[i], claims_[i].match.files);
  add_unlabelled();
  if (adds_neighbours) note_left_out();
  return std::move(labels);
}

}  // namespace detect::io
