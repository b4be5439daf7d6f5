#include "core/io/annotations/image_places.hpp"

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

bool is_named_for_labels(const fs::path& name) {
  const std::string lower = lower_case(name.native());
  constexpr std::array kParts = {"label", "annot", "xml", "json", "xmp", "sidecar"};
  constexpr std::array kNames = {"ann", "anns", "gt", "voc", "yolo", "coco"};
  return std::ranges::count(kNames, lower) > 0 ||
         std::ranges::any_of(kParts, [&](const char* part) { return lower.starts_with(part); });
}

ptrdiff_t depth_below(const fs::path& root, const fs::path& folder) {
  return std::distance(folder.begin(), folder.end()) - std::distance(root.begin(), root.end());
}

/// Calls `visit(part, rest)` for `folder` and `count - 1` folders above it, so that `part / rest` is
/// `folder`.
template <class Visit>
void for_last_parts(fs::path folder, ptrdiff_t count, const Visit& visit) {
  for (fs::path rest; count > 0 && folder.has_filename(); --count, folder = folder.parent_path()) {
    visit(folder, rest);
    rest = rest.empty() ? folder.filename() : folder.filename() / rest;
  }
}

void add_place(ImageIndex& index, Paths& places, const fs::path& parent, const fs::path& rest) {
  const fs::path place = rest.empty() ? parent : parent / rest;
  if (index.folder(place).readable) places.push_back(place);
}

}  // namespace

Paths image_folders_near(ImageIndex& index, const fs::path& labels, const fs::path& root) {
  Paths places = {labels};
  for (const std::string& name : index.folder(labels).image_folders) places.push_back(labels / name);
  for_last_parts(labels, depth_below(root, labels) + 2, [&](const fs::path& part, const fs::path& rest) {
    for (const std::string& name : index.folder(part.parent_path()).image_folders)
      add_place(index, places, part.parent_path() / name, rest);
  });
  return places;
}

Paths usual_places(ImageIndex& index, const fs::path& labels, const fs::path& root) {
  Paths places = image_folders_near(index, labels, root);
  for_last_parts(labels, depth_below(root, labels) + 1, [&](const fs::path& part, const fs::path& rest) {
    if (is_named_for_labels(part.filename())) add_place(index, places, part.parent_path(), rest);
  });
  return places;
}

Paths neighbouring_places(ImageIndex& index, const fs::path& labels, const fs::path& root) {
  Paths places;
  for_last_parts(labels, depth_below(root, labels) + 1, [&](const fs::path& part, const fs::path& rest) {
    if (!is_named_for_labels(part.filename()) || !places.empty()) return;
    for (const std::string& name : index.folder(part.parent_path()).folders)
      add_place(index, places, part.parent_path() / name, rest);
  });
  return places;
}

fs::path yolo_labels_of(const fs::path& images) {
  const std::string path = images.string() + "/";
  const size_t start = lower_case(path).rfind("/images/");
  return start == std::string::npos
             ? fs::path()
             : normal_path(path.substr(0, start) + "/labels/" + path.substr(start + 8));
}

}  // namespace detect::io
