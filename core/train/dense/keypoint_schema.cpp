#include "core/train/dense/keypoint_schema.hpp"

#include <map>
#include <ranges>

#include "core/base/error.hpp"
#include "core/model/safetensors.hpp"

namespace detect::train::dense {
namespace {

/// In lowercase, and with "left" and "right" exchanged.
std::string mirror_name(std::string_view name) {
  const std::string lower = lower_case(name);
  std::string mirrored;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = rest.starts_with("left")    ? "left"
                                  : rest.starts_with("right") ? "right"
                                                              : rest.substr(0, 1);
    mirrored += word == "left" ? "right" : word == "right" ? "left" : word;
    rest.remove_prefix(word.size());
  }
  return mirrored;
}

}  // namespace

KeypointSchema make_keypoint_schema(std::span<const io::LabelledImage> images,
                                    std::span<const io::LabelClass> classes) {
  std::map<std::string_view, size_t> counts;
  for (const io::LabelledImage& image : images) {
    for (const io::LabelledBox& box : image.boxes) {
      if (std::ranges::any_of(box.keypoints, &io::LabeledKeypoint::is_labeled))
        counts[box.details.label] = std::max(counts[box.details.label], box.keypoints.size());
    }
  }
  KeypointSchema schema;
  auto& [names, flip_indices] = schema.spec;
  for (const io::LabelClass& one : classes) {
    std::vector<int>& indices = schema.indices.emplace_back();
    for (size_t i = 0; i < counts[one.name]; ++i) {
      std::string name = i < one.keypoint_names.size() ? one.keypoint_names[i] : std::to_string(i);
      const auto index = static_cast<int>(std::ranges::find(names, name) - names.begin());
      check_argument(!std::ranges::contains(indices, index),
                     "the class '{}' has two keypoints named '{}'; give each its own name", one.name, name);
      check_argument(
          index < model::kMaxKeypointCount,
          "the labels have more than {} keypoints; select fewer classes with --class, or remove keypoints",
          model::kMaxKeypointCount);
      if (index == std::ssize(names)) names.push_back(std::move(name));
      indices.push_back(index);
    }
  }
  for (const auto& [index, name] : std::views::enumerate(names)) {
    const auto mirrored = std::ranges::find(names, mirror_name(name),
                                            [](const std::string& other) { return lower_case(other); });
    const bool has_partner = mirrored != names.end() && lower_case(*mirrored) != lower_case(name);
    flip_indices.push_back(static_cast<int>(has_partner ? mirrored - names.begin() : index));
  }
  for (const auto& [one, indices] : std::views::zip(classes, schema.indices)) {
    if (one.keypoint_flip_indices.size() != indices.size()) continue;
    for (const auto& [index, flipped] : std::views::zip(indices, one.keypoint_flip_indices))
      flip_indices[index] = indices[flipped];
  }
  for (const auto& [index, flipped] : std::views::enumerate(flip_indices)) {
    check_argument(
        flip_indices[flipped] == index,
        "the keypoint '{}' mirrors to '{}', which does not mirror back; correct flip_idx or the names",
        names[index], names[flipped]);
  }
  return schema;
}

}  // namespace detect::train::dense
