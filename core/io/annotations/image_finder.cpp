#include "core/io/annotations/image_finder.hpp"

#include <set>

#include "core/image/format.hpp"
#include "core/io/annotations/image_places.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/write.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

/// The file at this very path, be it hidden or of no known extension.
Paths if_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored) ? Paths{path.lexically_normal()}
                                                                       : Paths{};
}

/// XML does not keep a name's outer blanks, control characters or bytes that are not UTF-8, and a backslash
/// is usually a separator. The `stem` of the label file has them all.
fs::path to_stated_path(const std::string& stated, const std::string& stem) {
  for (fs::path path : {fs::path(stated), portable_path(stated)}) {
    if (trimmed(path.stem().native()) == trimmed(plain_text(stem)))
      return path.replace_filename(stem + path.extension().native());
  }
  return portable_path(stated);
}

}  // namespace

ImageFinder::ImageFinder(const LabelOptions& options) {
  Paths given;
  for (const std::string& path : options.images) {
    std::error_code ignored;
    check_argument(fs::exists(path, ignored), "--images {}: there is no such folder", path);
    given.push_back(normal_path(path));
  }
  images_option_ = ImageTree(given);
  for (const std::string& path : options.inputs) given.push_back(normal_path(path));
  given_ = ImageTree(given);
}

ImageMatch ImageFinder::listed(const std::string& name, const fs::path& label_file) {
  const fs::path folder = label_file.parent_path();
  const fs::path path = portable_path(name);
  // The images of instances_val2017.json may lie in a folder val2017.
  const std::string stem = label_file.stem();
  Wanted wanted{folder, folder, {stem.substr(stem.rfind('_') + 1) / path, path}, if_file(folder / name)};
  if (wanted.usual.empty() && path.has_parent_path()) wanted.usual = if_file(working_folder_ / path);
  if (wanted.usual.empty()) wanted.usual = in_first_of(places_for(folder, folder), wanted.names);
  if (wanted.usual.empty()) wanted.usual = if_file(working_folder_ / name);
  ImageMatch match = anywhere(wanted);
  // Label Studio gives the path of a URL.
  if (!match.files.empty() || url_decoded(name) == name) return match;
  return listed(url_decoded(name), label_file);
}

ImageMatch ImageFinder::recorded(const std::string& name, const fs::path& label_file) {
  const fs::path folder = label_file.parent_path();
  Wanted wanted{folder, folder, {name}, if_file(working_folder_ / name)};
  if (wanted.usual.empty()) wanted.usual = if_file(folder / name);
  const ImageMatch match = in_given(images_option_, wanted);
  return match.files.empty() ? ImageMatch{wanted.usual} : match;
}

ImageMatch ImageFinder::by_stem(const fs::path& label_file, const fs::path& root, const std::string& stated) {
  Wanted wanted{label_file.parent_path(), root, {label_file.stem()}};
  Paths places = places_for(wanted.folder, root);
  const fs::path path = has_image_extension(stated) ? to_stated_path(stated, label_file.stem()) : "";
  const bool agrees = path.stem() == label_file.stem();
  if (agrees) {
    wanted.names.insert(wanted.names.begin(), path.filename());
    // An absolute path still leads to the original once the data set has been copied.
    places.insert(path.is_absolute() ? places.end() : places.begin() + 1,
                  (wanted.folder / path).lexically_normal().parent_path());
  }
  wanted.usual = in_first_of(places, wanted.names);
  ImageMatch match = anywhere(wanted);
  if (!match.files.empty() || agrees || path.empty()) return match;

  wanted.names = {path, path.filename()};
  wanted.usual = in_first_of(places, wanted.names);
  return {anywhere(wanted).files, true};
}

const Paths& ImageFinder::places_for(const fs::path& folder, const fs::path& root) {
  const auto [known, is_new] = places_.try_emplace(folder);
  if (is_new) known->second = usual_places(index_, folder, root);
  return known->second;
}

Paths ImageFinder::in_first_of(const Paths& places, const Paths& names) {
  for (const fs::path& place : places) {
    for (const fs::path& name : names) {
      if (Paths found = index_.at(place, name); !found.empty()) return found;
    }
  }
  return {};
}

Paths ImageFinder::in_all_of(const Paths& places, const Paths& names) {
  std::set<fs::path> found;
  for (const fs::path& place : places) {
    for (const fs::path& file : in_first_of({place}, names)) found.insert(file);
  }
  return {found.begin(), found.end()};
}

ImageMatch ImageFinder::in_given(ImageTree& given, const Wanted& wanted) {
  if (given.empty()) return {};
  if (!wanted.usual.empty() && given.holds(wanted.usual[0])) return {wanted.usual};
  Paths names;
  for (const fs::path& name : wanted.names)
    names.push_back(wanted.folder.lexically_relative(wanted.root) / name);
  Paths found = in_all_of(given.folders(), names);
  std::erase_if(found, [&](const fs::path& file) { return !given.holds(file); });
  if (!found.empty()) return {found};
  for (const fs::path& name : wanted.names) {
    found = given.ending_like(index_, (wanted.folder / name).lexically_normal());
    if (!found.empty()) return {found, true, wanted.usual};
  }
  return {};
}

ImageMatch ImageFinder::anywhere(const Wanted& wanted) {
  if (ImageMatch match = in_given(given_, wanted); !match.files.empty()) return match;
  if (!wanted.usual.empty()) return {wanted.usual};
  const auto [neighbours, is_first] = neighbours_.try_emplace(wanted.folder);
  if (is_first) neighbours->second = neighbouring_places(index_, wanted.folder, wanted.root);
  if (Paths found = in_all_of(neighbours->second, wanted.names); !found.empty()) return {found, true};
  const auto [tree, is_new] = near_root_.try_emplace(wanted.root);
  if (is_new) tree->second = ImageTree(image_folders_near(index_, wanted.root, wanted.root));
  return {tree->second.ending_like(index_, (wanted.folder / wanted.names[0]).lexically_normal()), true};
}

}  // namespace detect::io
