#include "core/io/annotations/folder.hpp"

#include <algorithm>
#include <array>

#include "core/image/format.hpp"
#include "core/io/annotations/class_lists.hpp"
#include "core/io/annotations/csv_header.hpp"
#include "core/io/annotations/label_text.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

/// A format that we do not read, and two pieces of text that all its files with boxes have.
struct ForeignFormat {
  std::string_view name, first, second;
};

constexpr std::array<ForeignFormat, 6> kForeignFormats = {
    {{"CreateML", R"("annotations")", R"("coordinates")"},
     {"Label Studio", R"("original_width")", R"("value")"},
     {"VIA", R"("regions")", R"("shape_attributes")"},
     {"Supervisely", R"("classTitle")", R"("exterior")"},
     {"CVAT", "<annotations", " label="},
     {"dlib", "<dataset", "<box "}}};

void refuse_foreign(std::string_view text, const std::string& file) {
  for (const auto& [name, first, second] : kForeignFormats) {
    check_argument(text.find(first) == std::string::npos || text.find(second) == std::string::npos,
                   "{}: these labels are in {}'s own format, which is not read; have your tool export COCO, "
                   "or move the file away if the other labels have its boxes",
                   file, name);
  }
}

bool is_mostly_numbers(std::string_view text) {
  const auto count = [&](char from, char to) {
    return std::ranges::count_if(text, [&](char letter) { return letter >= from && letter <= to; });
  };
  return count('0', '9') > count('a', 'z') + count('A', 'Z');
}

/// Tells label files from the other files of their extensions: notes, lists of images, settings.
class FolderReader {
 public:
  FolderReader(Gathering& gathering, const fs::path& root, const std::optional<YoloClasses>& classes)
      : gathering_(gathering), root_(root), classes_(classes), lists_(gathering, root) {}

  DeferredLabelFiles read() && {
    ImageIndex& index = gathering_.finder.index();
    Paths texts;
    for (const fs::path& folder : index.folders_below(root_)) {
      check_argument(index.folder(folder).readable, "{}: cannot read this folder",
                     gathering_.shown_path(folder));
      for (const std::string& name : index.folder(folder).files) {
        const std::string extension = lower_case(fs::path(name).extension().native());
        if (extension == ".txt" && lower_case(name) != "classes.txt") texts.push_back(folder / name);
        if (!classes_) read_by_extension(folder / name, extension);
      }
    }
    const auto is_yolo = [](const fs::path& file) { return looks_like_yolo(LabelText(file).bytes()); };
    // Beside label files of other formats only, a text that has an image's name may be its caption.
    const bool has_others = !gathering_.labels.images.empty() || !deferred_.empty();
    const bool reads_all = classes_ || !has_others || std::ranges::any_of(texts, is_yolo);
    for (const fs::path& file : texts) {
      if (reads_all || is_no_caption(LabelText(file).bytes())) read_text(file);
    }
    return std::move(deferred_);
  }

 private:
  /// A stray empty file must not outweigh a COCO file.
  bool is_no_caption(std::string_view text) const {
    return trimmed(text).empty() ? deferred_.empty() : is_mostly_numbers(text);
  }

  bool has_image(const fs::path& file) { return !gathering_.finder.by_stem(file, root_).files.empty(); }

  /// Unlike in YOLO, an empty file is no valid way to say that its image has no objects.
  std::optional<LabelledImage> to_failed_image(const fs::path& file, LabelFormat format) {
    if (!has_image(file)) return std::nullopt;
    const std::string shown = gathering_.shown_path(file);
    return LabelledImage{
        .format = format,
        .origin = shown,
        .error = std::format(
            "{} is empty, as after a failed save; save the labels again, also if there are no boxes", shown)};
  }

  void read_by_extension(const fs::path& file, std::string_view extension) {
    if (extension == ".xml") read_xml(file);
    if (extension == ".json") read_json(file);
    if (extension == ".xmp") read_sidecar(file);
    if (extension == ".csv" || extension == ".tsv") inspect_table(file);
  }

  void read_sidecar(const fs::path& file) {
    const std::string shown = gathering_.shown_path(file);
    const LabelText text(shown);
    std::optional<LabelledImage> image =
        text.is_blank() ? to_failed_image(file, LabelFormat::xmp) : parse_xmp_regions(text.bytes(), shown);
    if (image) deferred_.sidecars.emplace_back(file, std::move(*image));
  }

  void inspect_table(const fs::path& file) {
    const std::string shown = gathering_.shown_path(file);
    const LabelText text(shown);
    if (find_csv_header(text.bytes())) {
      deferred_.csv_files.push_back(file);
    } else if (find_csv_box_row(text.bytes())) {
      gathering_.labels.notes.push_back(
          std::format("passed over {}, since no header row names the columns of a box", shown));
    }
  }

  void read_xml(const fs::path& file) {
    const std::string shown = gathering_.shown_path(file);
    const LabelText text(shown);
    std::optional<LabelledImage> image =
        text.is_blank() ? to_failed_image(file, LabelFormat::voc) : parse_voc(text.bytes(), shown);
    if (image) {
      add(std::move(*image), file);
    } else {
      refuse_foreign(text.bytes(), shown);
    }
  }

  // COCO files are large and come in groups, so they are only glanced at.
  void read_json(const fs::path& file) {
    const std::string shown = gathering_.shown_path(file);
    const LabelText text(shown);

    const auto has = [&](std::string_view key) { return text.text().find(key) != std::string::npos; };
    if (text.is_blank()) {
      if (auto image = to_failed_image(file, LabelFormat::labelme)) add(std::move(*image), file);
    } else if (has("\"images\"") && has("\"annotations\"")) {
      deferred_.coco_files.push_back(file);
    } else if (has("\"shapes\"") || has("\"imagePath\"")) {
      for (LabelledImage& image : parse_json_labels(text.text(), shown).images) add(std::move(image), file);
    } else {
      refuse_foreign(text.bytes(), shown);
    }
  }

  void read_text(const fs::path& file) {
    const std::string shown = gathering_.shown_path(file);
    const LabelText text(shown);
    // Darknet's test.txt lists images, and may lie beside a test.jpg.
    const bool is_list = has_image_extension(trimmed(text.bytes()));
    if (!looks_like_yolo(text.bytes()) && (is_list || !has_image(file))) return;
    add(parse_yolo(text.text(), shown, classes_ ? *classes_ : lists_.nearest(file.parent_path()),
                   &gathering_.yolo_polygons),
        file);
  }

  void add(LabelledImage image, const fs::path& file) {
    add_label_file(gathering_, std::move(image), file, root_);
  }

  Gathering& gathering_;
  const fs::path& root_;
  const std::optional<YoloClasses>& classes_;
  ClassLists lists_;
  DeferredLabelFiles deferred_;
};

}  // namespace

DeferredLabelFiles read_label_directory(Gathering& gathering, const fs::path& root,
                                        const std::optional<YoloClasses>& classes) {
  gathering.adds_neighbours = true;
  return FolderReader(gathering, root, classes).read();
}

void add_label_file(Gathering& gathering, LabelledImage image, const fs::path& file, const fs::path& root) {
  ImageMatch match = gathering.finder.by_stem(file, root, image.file);
  // We call the labels of a frame "clip.y4m.7.txt".
  const fs::path whole = file.stem().stem();
  const auto frame = parse_number<int64_t>(file.stem().native().substr(whole.native().size()).erase(0, 1));
  if (frame && *frame >= 0 && whole.has_extension() && (match.files.empty() || match.guessed)) {
    ImageMatch of_whole = gathering.finder.by_stem(file.parent_path() / file.stem(), root, image.file);
    if (of_whole.files.size() == 1 && of_whole.files[0].filename() == whole) {
      match = {std::move(of_whole.files)};
      image.frame = frame;
    }
  }
  if (portable_path(image.file).stem() != file.stem()) image.file = file.stem();
  image.file = gathering.shown_path(file.parent_path() / portable_path(image.file).filename());
  gathering.labels.files.push_back(image.origin);
  gathering.add(std::move(image), file.parent_path() / file.stem(), std::move(match));
}

}  // namespace detect::io
