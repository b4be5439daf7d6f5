#include "core/evaluation/results.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <map>
#include <set>
#include <unordered_map>

#include "core/evaluation/categories.hpp"
#include "core/io/annotations/choosing.hpp"
#include "core/io/annotations/image_index.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::evaluation {
namespace {

void merge_results(io::LabelledImage& merged, io::LabelledImage& addition) {
  if (merged.origin.empty()) {
    merged = std::move(addition);
    return;
  }
  merged.failed |= addition.failed;
  std::ranges::move(addition.boxes, std::back_inserter(merged.boxes));
}

/// "139" for "000000000139.jpg": a detector that ran on a directory uses an image's stem as its id.
std::string get_id_from_filename(std::string_view file) {
  const std::string stem = io::portable_path(io::url_decoded(file)).stem();
  const std::optional<uint64_t> number = parse_number<uint64_t>(stem);
  return number ? std::to_string(*number) : stem;
}

/// Whether the image ids of COCO results are those of the ground truth. This is decided for the whole file,
/// so that an id which equals another image's stem is not mismatched. A file name in the results has
/// priority.
bool has_matching_ids(const std::vector<io::LabelledImage>& results, const io::Labels& ground_truth) {
  std::unordered_map<std::string, std::string_view> files;
  for (const io::LabelledImage& image : ground_truth.images) {
    if (image.format == io::LabelFormat::coco) files.emplace(image.id, image.file);
  }
  bool has_common_id = false;
  for (const io::LabelledImage& result : results) {
    const auto file = files.find(result.id);
    has_common_id |= file != files.end();
    if (!result.file.empty() &&
        (file == files.end() || get_id_from_filename(result.file) != get_id_from_filename(file->second)))
      return false;
  }
  return has_common_id;
}

/// COCO results use the pixel coordinates of the ground truth. XMP has none, so they are then upright.
void copy_coordinate_system(const io::LabelledImage& ground_truth, io::LabelledImage& results) {
  if (ground_truth.format == io::LabelFormat::xmp) return;
  results.size = ground_truth.size;
  results.is_from_detect = ground_truth.is_from_detect || ground_truth.is_record();
  results.label_orientation = ground_truth.label_orientation;
  results.orientation_survey = ground_truth.orientation_survey;
}

std::vector<io::LabelledImage> pair_by_id(std::vector<io::LabelledImage> results, io::Labels& ground_truth) {
  const bool has_ids = has_matching_ids(results, ground_truth);
  if (!has_ids) io::join_coco_twins(ground_truth);
  std::unordered_multimap<std::string, size_t> image_indices;
  for (size_t i = 0; i < ground_truth.images.size(); ++i)
    image_indices.emplace(
        has_ids ? ground_truth.images[i].id : get_id_from_filename(ground_truth.images[i].file), i);

  std::vector<io::LabelledImage> paired(ground_truth.images.size());
  for (io::LabelledImage& result : results) {
    const bool by_file = !has_ids && !result.file.empty();
    const auto [first, end] = image_indices.equal_range(
        has_ids ? result.id : get_id_from_filename(by_file ? result.file : result.id + ".jpg"));
    check_argument(first != end && std::next(first) == end,
                   "{}{} is that of {} of the labelled images; give --annotations the COCO file that the "
                   "results were made for",
                   result.origin, by_file ? ": the file_name " + result.file : ": the image_id " + result.id,
                   first == end ? "none" : "several");
    copy_coordinate_system(ground_truth.images[first->second], result);
    merge_results(paired[first->second], result);
  }
  return paired;
}

/// "/a/b.jpg#0", then "/b.jpg#0", with the frame.
std::vector<std::string> get_path_suffixes(const io::LabelledImage& image) {
  const std::string key =
      std::format("{}#{}", io::normal_path(io::portable_path(image.file)).string(), image.frame.value_or(0));
  std::vector<std::string> keys = {"=" + key};
  for (size_t slash = 0; slash != std::string::npos; slash = key.find('/', slash + 1))
    keys.push_back(key.substr(slash));
  return keys;
}

/// Records may come from another working directory, so each image gets those with the longest common path
/// suffix.
std::vector<io::LabelledImage> pair_by_path(std::vector<io::LabelledImage> results,
                                            const io::Labels& ground_truth, const std::string& path) {
  std::map<std::string, io::LabelledImage> by_file;
  std::unordered_map<std::string, std::set<const io::LabelledImage*>> by_suffix;
  for (io::LabelledImage& result : results) {
    const std::vector<std::string> keys = get_path_suffixes(result);
    io::LabelledImage& merged = by_file[keys[0]];
    merge_results(merged, result);
    for (const std::string& key : keys) by_suffix[key].insert(&merged);
  }

  struct SuffixMatch {
    const io::LabelledImage* results = nullptr;
    size_t length = 0;
  };
  std::vector<SuffixMatch> matches;
  std::unordered_map<const io::LabelledImage*, size_t> longest;
  for (const io::LabelledImage& image : ground_truth.images) {
    const std::vector<std::string> keys = get_path_suffixes(image);
    const auto key =
        std::ranges::find_if(keys, [&](const std::string& suffix) { return by_suffix.contains(suffix); });
    SuffixMatch& match = matches.emplace_back();
    if (key == keys.end() || by_suffix[*key].size() > 1) continue;
    match = {*by_suffix[*key].begin(), key->size()};
    longest[match.results] = std::max(longest[match.results], match.length);
  }

  std::vector<io::LabelledImage> paired;
  std::vector<std::string> unmatched;
  for (size_t i = 0; i < matches.size(); ++i) {
    if (matches[i].results && matches[i].length == longest[matches[i].results]) {
      paired.push_back(*matches[i].results);
    } else {
      unmatched.push_back(ground_truth.images[i].file + ": no record");
    }
  }
  if (unmatched.empty()) return paired;
  const std::string message = std::format(
      "{} has no record for {} of the {} labelled images; search them too, or give them records with "
      "\"boxes\":[]",
      path, unmatched.size(), matches.size());
  throw io::ListedError(message, std::move(unmatched));
}

}  // namespace

std::vector<io::LabelledImage> read_results(const std::string& path, io::Labels& ground_truth,
                                            io::LabelOrientation orientation) {
  std::vector<io::LabelledImage> results =
      io::read_all_labels(path, {.may_be_empty = true, .orientation = orientation}).images;
  const bool by_id = results.empty() || results[0].format == io::LabelFormat::coco_results;
  by_id ? name_categories(results, ground_truth, path) : io::join_coco_twins(ground_truth);
  return by_id ? pair_by_id(std::move(results), ground_truth)
               : pair_by_path(std::move(results), ground_truth, path);
}

Size get_recorded_size(const io::LabelledImage& ground_truth, const io::LabelledImage& results) {
  if (results.format == io::LabelFormat::records && !results.size.empty()) return results.size;
  // No other results have the Exif orientation, which these labels need.
  if (ground_truth.format == io::LabelFormat::xmp || results.format == io::LabelFormat::xmp) return {};
  if (ground_truth.not_found.empty() &&
      (ground_truth.label_orientation != io::LabelOrientation::unspecified ||
       results.label_orientation != io::LabelOrientation::unspecified))
    return {};
  // Boxes without an image size refer to the upright image, whose size may differ from the annotated one.
  const bool can_be_read = ground_truth.not_found.empty() && !ground_truth.is_record();
  if (results.size.empty()) return results.boxes.empty() || !can_be_read ? ground_truth.size : Size{};
  return ground_truth.size.empty() || ground_truth.size == results.size ? results.size : Size{};
}

}  // namespace detect::evaluation
