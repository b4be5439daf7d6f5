#include <algorithm>
#include <format>
#include <set>

#include "core/io/annotations/class_lists.hpp"
#include "core/io/annotations/folder.hpp"
#include "core/io/annotations/image_places.hpp"
#include "core/io/annotations/label_text.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

/// Where a path of a data.yaml may lead, the likeliest first.
Paths meanings_of(const std::string& written, const YoloSet& set, const fs::path& folder) {
  const fs::path path = portable_path(written);
  const fs::path rooted = (portable_path(set.root) / path).lexically_normal();
  Paths meanings;
  // Roboflow writes ../train/images for a folder beside the file.
  if (rooted.native().starts_with("../") && set.root.empty())
    meanings.push_back(folder / rooted.native().substr(3));
  meanings.insert(meanings.end(), {folder / rooted, folder / path, folder.parent_path() / rooted, rooted});
  // Another computer's path ends as ours does. A bare `images` may be of another part.
  const std::string text = normal_path(folder / rooted);
  for (size_t slash = text.find('/'); slash != std::string::npos; slash = text.find('/', slash + 1)) {
    if (lower_case(text.substr(slash)) != "/images") meanings.push_back(folder / text.substr(slash + 1));
  }
  std::ranges::transform(meanings, meanings.begin(), normal_path);
  return meanings;
}

bool is_on_disk(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

void read_image_folder(Gathering& gathering, const fs::path& images, const YoloClasses& classes) {
  const fs::path labels = yolo_labels_of(images);
  read_label_directory(gathering, is_on_disk(labels) ? labels : images, classes);
  for (const fs::path& folder : gathering.finder.index().folders_below(images)) gathering.take_in(folder);
}

/// Where the labels of a listed image may be: near the image, or where the list's path would have them, since
/// the images may have been kept elsewhere.
Paths label_places(const fs::path& listed, const fs::path& list, const ImageMatch& match) {
  Paths images = match.files.size() == 1 ? match.files : Paths{};
  images.push_back(normal_path(list.parent_path() / listed));
  const std::string& text = listed.native();
  for (size_t slash = text.find('/'); slash < text.rfind('/'); slash = text.find('/', slash + 1))
    images.push_back(normal_path(list.parent_path() / text.substr(slash + 1)));
  Paths places;
  for (fs::path& image : images) {
    image.replace_extension(".txt");
    if (fs::path apart = yolo_labels_of(image); !apart.empty()) places.push_back(std::move(apart));
    places.push_back(std::move(image));
  }
  return places;
}

void note_unlisted(Gathering& gathering, const std::set<fs::path>& folders, const std::set<fs::path>& claimed,
                   const std::string& list) {
  Paths unlisted;
  for (const fs::path& folder : folders) {
    for (const std::string& name : gathering.finder.index().folder(folder).files) {
      const fs::path file = folder / name;
      if (lower_case(name).ends_with(".txt") && !claimed.contains(file) &&
          looks_like_yolo(LabelText(file).bytes()))
        unlisted.push_back(file);
    }
  }
  if (unlisted.empty()) return;
  gathering.labels.notes.push_back(std::format(
      "left out {}{} for no image of {}, such as {}", unlisted.size(),
      unlisted.size() == 1 ? " label file" : " label files", list, gathering.shown_path(unlisted[0])));
}

void read_image_list(Gathering& gathering, const fs::path& list, const YoloClasses& classes) {
  const std::string shown = gathering.shown_path(list);
  gathering.labels.files.push_back(shown);
  std::set<fs::path> folders, claimed;
  for_each_line(LabelText(shown).text(), shown, [&](std::string_view line, size_t number) {
    LabelledImage image{
        .format = LabelFormat::yolo, .labelled = false, .origin = std::format("{}, line {}", shown, number)};
    ImageMatch match = gathering.finder.listed(std::string(line), list);
    for (const fs::path& place : label_places(portable_path(line), list, match)) {
      folders.insert(place.parent_path());
      const Paths found = is_on_disk(place)
                              ? Paths{place}
                              : gathering.finder.index().at(place.parent_path(), place.filename());
      if (found.empty()) continue;
      claimed.insert(found[0]);
      const std::string& file = gathering.labels.files.emplace_back(gathering.shown_path(found[0]));
      image = parse_yolo(LabelText(file).text(), file, classes, &gathering.yolo_polygons);
      break;
    }
    image.file = line;
    gathering.add(std::move(image), std::string(line), std::move(match));
  });
  note_unlisted(gathering, folders, claimed, shown);
}

const YoloSet::Part& choose_part(const YoloSet& set, const LabelOptions& options, Labels& labels) {
  const std::string& shown = set.classes.file;
  if (options.split.empty() && set.parts.size() == 1) {
    if (set.parts[0].name != options.usual_split)
      labels.notes.push_back(std::format("took `{}`, the only part of {}", set.parts[0].name, shown));
    return set.parts[0];
  }
  const std::string& split = options.split.empty() ? options.usual_split : options.split;
  const auto part = std::ranges::find(set.parts, split, &YoloSet::Part::name);
  check_argument(part != set.parts.end(), "{} has no part `{}`; {}", shown, split,
                 set.parts.empty() ? "drop --split" : "give --split " + set.parts[0].name);
  std::vector<std::string> others;
  for (const YoloSet::Part& other : set.parts) {
    if (other.paths != part->paths) others.push_back(std::format("`{}`", other.name));
  }
  if (options.split.empty() && !others.empty()) {
    labels.notes.push_back(std::format("took the part `{}` of {}, and left out {}; --split picks another",
                                       split, shown, joined(others, " and ")));
  }
  return *part;
}

}  // namespace

void read_yolo_set(Gathering& gathering, const YoloSet& set, const fs::path& file,
                   const LabelOptions& options) {
  const std::string& shown = set.classes.file;
  check_argument(!set.parts.empty() || !set.classes.names.empty(),
                 "{}: this is no YOLO data set, which has `names`, and the images of `train` and `val`",
                 shown);
  name_yolo_classes(gathering.labels, set.classes);
  if (set.parts.empty() && options.split.empty()) {
    read_label_directory(gathering, file.parent_path(), set.classes);
    return;
  }
  const YoloSet::Part& part = choose_part(set, options, gathering.labels);
  for (const std::string& written : part.paths) {
    const Paths meanings = meanings_of(written, set, file.parent_path());
    // With its labels there, the images may be where --images says.
    const auto found = std::ranges::find_if(
        meanings, [](const fs::path& path) { return is_on_disk(path) || is_on_disk(yolo_labels_of(path)); });
    check_argument(
        found != meanings.end(),
        "{}: the images of `{}` are not at {}; correct that path, or name the folder of labels itself", shown,
        part.name, written);
    std::error_code ignored;
    (fs::is_regular_file(*found, ignored) ? read_image_list : read_image_folder)(gathering, *found,
                                                                                 set.classes);
  }
}

}  // namespace detect::io
