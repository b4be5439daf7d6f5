#include "core/io/annotations/choosing.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

#include "core/base/error.hpp"
#include "core/io/annotations/image_index.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::io {
namespace {

std::vector<std::string> classes_in_use(const Labels& labels) {
  std::vector<std::string> used;
  for (const LabelClass& one : labels.classes) {
    if (one.boxes > 0) used.push_back(std::format("'{}' ({})", one.name, one.boxes));
  }
  return used;
}

bool is_same_name(std::string_view a, std::string_view b) {
  return normalize_class_name(a) == normalize_class_name(b);
}

const LabelClass* class_called(const Labels& labels, const std::string& name) {
  const auto find = [&](const auto& is_it) {
    const auto found = std::ranges::find_if(labels.classes, is_it);
    return found == labels.classes.end() ? nullptr : &*found;
  };
  if (const auto* exact = find([&](const LabelClass& one) { return one.name == name; })) return exact;
  if (const auto* loose = find([&](const LabelClass& one) { return is_same_name(one.name, name); }))
    return loose;
  return find([&](const LabelClass& one) { return one.id == name; });
}

LabelClass require_class(Labels& labels, const std::string& name, const std::string& path) {
  const std::vector<std::string> used = classes_in_use(labels);
  // An info.dat names no class, so any name is right for it.
  if (!labels.images.empty() && labels.images[0].format == LabelFormat::info_dat) {
    labels.classes.clear();
    for (LabelledImage& image : labels.images) {
      for (LabelledBox& box : image.boxes) box.details.label = name;
    }
    count_classes(labels);
  }
  const LabelClass* chosen = class_called(labels, name);
  check_argument(chosen, "{} has no class '{}'; {}", path, name,
                 used.empty() ? "it has no boxes at all" : "give --class one of " + listing(used));
  const auto has_its_boxes = [&](const LabelClass& one) {
    return one.boxes > 0 && is_same_name(one.name, chosen->name);
  };
  // Roboflow lists a parent of the classes, whose name is often nearly theirs.
  check_argument(used.empty() || !std::ranges::none_of(labels.classes, has_its_boxes),
                 "{} has no boxes of the class '{}'; give --class one of {}", path, chosen->name,
                 listing(used));
  return *chosen;
}

/// `name`, and the other spellings of it that have boxes. Each of those gets a note.
std::set<std::string> list_spellings(Labels& labels, const std::string& name) {
  std::set<std::string> spellings = {name};
  for (const LabelClass& one : labels.classes) {
    if (one.boxes > 0 && is_same_name(one.name, name) && spellings.insert(one.name).second)
      labels.notes.push_back(std::format("'{}' is taken for the class '{}'", one.name, name));
  }
  return spellings;
}

void drop_repeated_boxes(LabelledImage& image) {
  std::set<std::tuple<double, double, double, double, std::string>> seen;
  std::erase_if(image.boxes, [&](const LabelledBox& box) {
    return !seen.emplace(box.bounds.x, box.bounds.y, box.bounds.width, box.bounds.height, box.details.label)
                .second;
  });
}

void join_entries(LabelledImage& known, LabelledImage& more) {
  // A review deletes and moves boxes too.
  if (known.reviewed != more.reviewed) {
    if (more.reviewed) known = std::move(more);
    return;
  }
  check_argument(known.size.empty() || more.size.empty() || known.size == more.size,
                 "{} and {} give {} different sizes; delete the one that is out of date", known.origin,
                 more.origin, known.file);
  if (known.size.empty()) known.size = more.size;
  std::ranges::move(more.boxes, std::back_inserter(known.boxes));
}

}  // namespace

void count_classes(Labels& labels) {
  std::unordered_map<std::string, size_t> places;
  for (size_t i = 0; i < labels.classes.size(); ++i) {
    labels.classes[i].boxes = 0;
    places.emplace(labels.classes[i].name, i);
  }
  for (const LabelledImage& image : labels.images) {
    for (const LabelledBox& box : image.boxes) {
      if (box.details.label == kIgnoredForAll) continue;
      const auto [place, is_new] = places.try_emplace(box.details.label, labels.classes.size());
      if (is_new) labels.classes.push_back({box.details.label});
      ++labels.classes[place->second].boxes;
    }
  }
}

int64_t count_used_classes(const Labels& labels) {
  return std::ranges::count_if(labels.classes,
                               [](const LabelClass& label_class) { return label_class.boxes > 0; });
}

// Annotators type a class's name for each box, so its spelling varies.
std::string normalize_class_name(std::string_view name) {
  name = trimmed(name);
  return name.size() > 1 ? lower_case(name) : std::string(name);
}

void choose_all_classes(Labels& labels, const std::string& path) {
  if (count_used_classes(labels) <= 1) return choose_class(labels, "", path);
  std::map<std::string, std::string> spellings;  // The first of each normalized name.
  std::set<std::string> names = {std::string(kIgnoredForAll)};
  for (LabelledImage& image : labels.images) {
    for (LabelledBox& box : image.boxes) {
      std::string& label = box.details.label;
      if (box.nameless || label == kIgnoredForAll) continue;
      const std::string& spelling = spellings.try_emplace(normalize_class_name(label), label).first->second;
      if (names.insert(label).second && label != spelling)
        labels.notes.push_back(std::format("'{}' is taken for the class '{}'", label, spelling));
      label = spelling;
    }
  }
  keep_boxes(labels, names, Nameless::left_out);
  count_classes(labels);
  if (count_used_classes(labels) <= 1) choose_class(labels, "", path);
}

void choose_class(Labels& labels, const std::string& name, const std::string& path, Nameless nameless) {
  if (name.empty()) {
    const std::vector<std::string> used = classes_in_use(labels);
    check_argument(used.size() <= 1, "{} has boxes of {} classes; pick one with --class: {}", path,
                   used.size(), listing(used));
    if (!used.empty()) labels.chosen_class = std::ranges::max(labels.classes, {}, &LabelClass::boxes).name;
    return;
  }
  const LabelClass chosen = require_class(labels, name, path);
  labels.chosen_class = chosen.name;
  std::set<std::string> spellings = list_spellings(labels, chosen.name);
  spellings.emplace(kIgnoredForAll);
  keep_boxes(labels, spellings, nameless);
}

void choose_classes(Labels& labels, std::span<const std::string> names, const std::string& path) {
  std::set<std::string> spellings = {std::string(kIgnoredForAll)};
  for (const std::string& name : names) {
    const std::string chosen = require_class(labels, name, path).name;
    for (const LabelClass& one : labels.classes) {
      if (is_same_name(one.name, chosen)) spellings.insert(one.name);
    }
  }
  keep_boxes(labels, spellings, Nameless::left_out);
  count_classes(labels);
  choose_all_classes(labels, path);
}

void keep_boxes(Labels& labels, const std::set<std::string>& names, Nameless nameless) {
  int64_t count = 0;
  std::string first;
  for (LabelledImage& image : labels.images) {
    std::erase_if(image.boxes, [&](const LabelledBox& box) {
      if (names.contains(box.details.label)) return false;
      if (box.nameless && count++ == 0) first = image.origin;
      return !box.nameless || nameless == Nameless::left_out;
    });
  }
  if (count == 0) return;
  labels.notes.push_back(std::format("{}{}{} with no label, as in {}",
                                     nameless == Nameless::kept ? "kept " : "left out ", count,
                                     count == 1 ? " box" : " boxes", first));
}

void keep_one_entry_each(Labels& labels) {
  std::vector<LabelledImage> kept;
  kept.reserve(labels.images.size());
  std::map<std::pair<std::string, int64_t>, size_t> places;
  std::set<size_t> with_several;
  int64_t failed = 0, twins = 0;
  for (LabelledImage& image : labels.images) {
    if (image.failed) {
      ++failed;
      continue;
    }
    if (image.format == LabelFormat::coco) {
      kept.push_back(std::move(image));
      continue;
    }
    const auto [place, is_new] =
        places.try_emplace({normal_path(image.file), image.frame.value_or(0)}, kept.size());
    if (is_new) {
      kept.push_back(std::move(image));
    } else if (image.format == LabelFormat::records || image.format == LabelFormat::info_dat ||
               image.format == LabelFormat::csv) {
      join_entries(kept[place->second], image);
      with_several.insert(place->second);
    } else if (const LabelledImage& known = kept[place->second];
               known.origin != image.origin && image.labelled) {
      check_argument(known.format != image.format,
                     "{} and {} both label {}; name the folder of the one that counts", known.origin,
                     image.origin, image.file);
      if (twins++ == 0)
        labels.notes.push_back(
            std::format("where an image has label files of two formats, one counts: {}, and not {}",
                        known.origin, image.origin));
    }
  }
  for (const size_t i : with_several) drop_repeated_boxes(kept[i]);
  labels.images = std::move(kept);
  count_classes(labels);

  if (failed > 0)
    labels.notes.push_back(std::format("left out {} whose record is an error", counted_images(failed)));
  const auto bare = std::ranges::find(labels.images, false, &LabelledImage::labelled);
  if (bare == labels.images.end()) return;
  labels.notes.push_back(std::format(
      "no label file, and so no objects, for {}, such as {}",
      counted_images(std::ranges::count(labels.images, false, &LabelledImage::labelled)), bare->file));
}

void join_coco_twins(Labels& labels) {
  std::vector<LabelledImage> kept;
  kept.reserve(labels.images.size());
  std::unordered_map<std::string, size_t> places;
  std::set<size_t> with_several;
  for (LabelledImage& image : labels.images) {
    const auto [place, is_new] =
        places.try_emplace(image.file + '#' + std::to_string(image.frame.value_or(0)), kept.size());
    if (is_new || image.format != LabelFormat::coco) {
      kept.push_back(std::move(image));
      continue;
    }
    if (with_several.empty())
      labels.notes.push_back(
          std::format("an image with several ids counts once, with all their boxes, as does {}", image.file));
    join_entries(kept[place->second], image);
    with_several.insert(place->second);
  }
  for (const size_t i : with_several) drop_repeated_boxes(kept[i]);
  labels.images = std::move(kept);
}

void refuse_results(const Labels& labels, const std::string& path) {
  check_argument(
      labels.images.empty() || labels.images[0].format != LabelFormat::coco_results,
      "{}: this is a COCO result file, which has no names of images; it is for `detect evaluate --records`",
      path);
}

void require_images(const Labels& labels, const std::string& path) {
  std::vector<std::string> lines;
  for (const LabelledImage& image : labels.images) {
    if (!image.not_found.empty())
      lines.push_back(std::format("{}: {} ({})", image.file, image.not_found, image.origin));
  }
  if (lines.empty()) return;
  const std::string message =
      std::format("cannot find {} of {}; give the images' folder with --images, or correct the names",
                  counted_images(std::ssize(lines)), path);
  throw ListedError(message, std::move(lines));
}

std::string counted_images(int64_t count) {
  return std::format("{}{}", count, count == 1 ? " image" : " images");
}

std::string listing(std::span<const std::string> names) {
  constexpr size_t kMost = 100;
  const std::string text = joined(names.first(std::min(kMost, names.size())), ", ");
  return names.size() > kMost ? std::format("{} and {} more", text, names.size() - kMost) : text;
}

}  // namespace detect::io
