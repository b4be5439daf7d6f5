#include "core/io/annotations/image_index.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "core/base/text.hpp"
#include "core/image/format.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

/// "a/b/c", "b/c" and "c", in lower case.
std::vector<std::string> endings_of(const fs::path& path) {
  const std::string text = lower_case(path.native());
  std::vector<std::string> endings = {text};
  for (size_t slash = text.find('/'); slash != std::string::npos; slash = text.find('/', slash + 1))
    endings.push_back(text.substr(slash + 1));
  return endings;
}

bool is_named_for_images(const std::string& name) {
  constexpr std::array kNames = {"images", "jpegimages", "image", "imgs", "img"};
  return std::ranges::count(kNames, lower_case(name)) > 0;
}

Paths in_own_case(Paths found, const fs::path& name) {
  const auto differs = [&](const fs::path& path) { return path.filename() != name && path.stem() != name; };
  if (!std::ranges::all_of(found, differs)) std::erase_if(found, differs);
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace

fs::path normal_path(const fs::path& path) {
  std::error_code ignored;
  const fs::path normal = fs::absolute(path.empty() ? "." : path, ignored).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

const ImageIndex::Folder& ImageIndex::folder(const fs::path& path) {
  const auto [place, is_new] = folders_.try_emplace(path.native());
  Folder& folder = place->second;
  if (!is_new) return folder;
  std::error_code error, ignored;
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.')) continue;
    if (entry->is_directory(ignored)) folder.folders.push_back(name);
    if (entry->is_regular_file(ignored)) folder.files.push_back(name);
  }
  folder.readable = !error;
  std::ranges::sort(folder.files);
  std::ranges::sort(folder.folders);
  std::ranges::copy_if(folder.folders, std::back_inserter(folder.image_folders), is_named_for_images);
  for (size_t i = 0; i < folder.files.size(); ++i) {
    const fs::path name = lower_case(folder.files[i]);
    if (name.has_extension()) folder.by_name.emplace(name, i);
    if (has_image_extension(name)) folder.by_name.emplace(name.stem(), i);
  }
  return folder;
}

Paths ImageIndex::folders_below(const fs::path& root) {
  Paths found;
  std::set<fs::path> seen;
  for (Paths pending = {root}; !pending.empty();) {
    const fs::path path = std::move(pending.back());
    pending.pop_back();
    if (std::error_code ignored; !seen.insert(fs::canonical(path, ignored)).second) continue;
    found.push_back(path);
    const std::vector<std::string>& names = folder(path).folders;
    std::transform(names.rbegin(), names.rend(), std::back_inserter(pending),
                   [&](const std::string& name) { return path / name; });
  }
  return found;
}

// This runs several times for each image, and taking a path apart costs more than the search.
Paths ImageIndex::at(const fs::path& place, const fs::path& name) {
  std::string path = place.native() + "/" + name.native();
  if (path.find("/.") != std::string::npos || path.find("//") != std::string::npos)
    path = (place / name).lexically_normal();
  const size_t start = path.rfind('/') + 1;
  const auto known = folders_.find(path.substr(0, start - 1));
  const Folder& parent = known != folders_.end() ? known->second : folder(fs::path(path).parent_path());
  Paths found;
  for (auto [match, end] = parent.by_name.equal_range(lower_case(path.substr(start))); match != end; ++match)
    found.emplace_back(path.substr(0, start) + parent.files[match->second]);
  return found.size() > 1 ? in_own_case(std::move(found), path.substr(start)) : found;
}

ImageTree::ImageTree(const Paths& roots) {
  for (const fs::path& root : roots) {
    if (std::error_code ignored; roots_.insert(root).second) {
      fs::is_directory(root, ignored) ? folders_.push_back(root) : images_.push_back(root);
    }
  }
}

bool ImageTree::holds(fs::path image) const {
  while (!roots_.contains(image) && image.has_filename()) image = image.parent_path();
  return roots_.contains(image);
}

void ImageTree::walk(ImageIndex& index) {
  for (const fs::path& root : folders_) {
    for (const fs::path& below : index.folders_below(root)) {
      for (const std::string& name : index.folder(below).files) {
        if (has_image_extension(name)) images_.push_back(below / name);
      }
    }
  }
  std::ranges::sort(images_);
  images_.erase(std::unique(images_.begin(), images_.end()), images_.end());
  for (size_t i = 0; i < images_.size(); ++i) {
    for (const fs::path& path : {fs::path(images_[i]), fs::path(images_[i]).replace_extension()}) {
      for (const std::string& ending : endings_of(path)) by_ending_[ending].push_back(i);
    }
  }
}

Paths ImageTree::ending_like(ImageIndex& index, const fs::path& path) {
  if (!std::exchange(walked_, true)) walk(index);
  for (const std::string& ending : endings_of(path)) {
    const auto matches = by_ending_.find(ending);
    if (matches == by_ending_.end()) continue;
    // Thousands of folders may each have a 0001.jpg, and a few show that it is ambiguous.
    constexpr size_t kMost = 8;
    Paths found;
    for (size_t i = 0; i < std::min(kMost, matches->second.size()); ++i)
      found.emplace_back(images_[matches->second[i]]);
    return in_own_case(std::move(found), path.filename());
  }
  return {};
}

}  // namespace detect::io
