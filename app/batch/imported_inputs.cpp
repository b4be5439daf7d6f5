#include "app/batch/imported_inputs.hpp"

#include <algorithm>
#include <format>

#include "app/sinks/images/labeled_inputs.hpp"
#include "core/io/annotations/image_index.hpp"

namespace detect::app {

ImportedInputs::ImportedInputs(const ImportedBoxes& imported, BatchOptions& options, bool has_inputs)
    : imported_(imported), sources_(options.sources), provides_inputs_(!has_inputs) {
  // One image may be in several sources, so its name is worked out from them all.
  std::vector<io::LabelledImage> images;
  for (const auto& [path, labels] : imported.sources()) {
    for (const io::LabelledImage& image : labels.images) {
      const auto [entry, is_new] =
          index_by_path_.try_emplace(io::normal_path(image.file), labeled_inputs_.size());
      if (is_new) {
        labeled_inputs_.push_back({.labels = &image});
        images.push_back({.file = image.file,
                          .format = image.format,
                          .labelled = image.labelled,
                          .origin = image.origin,
                          .not_found = image.not_found});
      }
      if (images[entry->second].written.empty()) images[entry->second].written = image.written;
      labeled_inputs_[entry->second].has_labels |= image.labelled && !image.failed;
    }
  }
  std::vector<io::Input> inputs = create_labeled_inputs(images, imported.sources()[0].path, options.targets);
  const bool reads_standard_input = std::ranges::count(sources_.operands, "-") > 0;
  for (size_t i = 0; i < labeled_inputs_.size(); ++i) {
    io::Input& input = labeled_inputs_[i].input = std::move(inputs[i]);
    const io::LabelledImage& image = *labeled_inputs_[i].labels;
    if (provides_inputs_) options.sources.listed.push_back(input.file);
    if (image.not_found.empty() || !labeled_inputs_[i].has_labels ||
        (input.file == "-" && reads_standard_input))
      continue;
    input.problem =
        Error(ErrorCode::unreadable, std::format("{}, so the boxes in {} are not used; correct the name, or "
                                                 "give the images' directory with --images",
                                                 image.not_found, image.origin));
  }
}

std::vector<io::Input> ImportedInputs::list_leading_errors() {
  std::vector<io::Input> missing;
  for (const LabeledInput& labeled : labeled_inputs_) {
    if (labeled.input.problem) missing.push_back(labeled.input);
  }
  return missing;
}

bool ImportedInputs::admit(io::Input& input) {
  const auto entry = index_by_path_.find(io::normal_path(input.file));
  if (entry == index_by_path_.end()) return true;
  LabeledInput& labeled = labeled_inputs_[entry->second];
  labeled.is_input = true;
  if (provides_inputs_) {
    input.below = labeled.input.below;
    input.is_name_taken = labeled.input.is_name_taken;
  }
  return !labeled.input.problem;
}

std::vector<io::Input> ImportedInputs::list_trailing_errors() {
  std::vector<io::Input> unused;
  for (const LabeledInput& labeled : labeled_inputs_) {
    if (labeled.is_input || labeled.input.problem || !labeled.has_labels ||
        sources_.excludes_any_part(labeled.input.file))
      continue;
    unused.push_back({.file = labeled.input.file,
                      .problem = Error(ErrorCode::unreadable,
                                       std::format("this is no input, so the boxes in {} are not used; "
                                                   "correct the name, name the file too, or --exclude it",
                                                   labeled.labels->origin))});
  }
  return unused;
}

void ImportedInputs::register_frame(const pipeline::Frame& frame) {
  if (!frame.record.frame) return;
  const std::lock_guard lock(mutex_);
  int64_t& last = last_frames_[frame.record.file];
  last =
      std::max({last, *frame.record.frame, frame.input->done.empty() ? 0 : frame.input->done.back().end - 1});
}

std::vector<std::string> ImportedInputs::describe_unused_frames() const {
  std::vector<std::string> messages;
  for (const auto& [file, last] : last_frames_) {
    const io::LabelledImage* labels = imported_.find_last_frame(file);
    if (!labels || labels->failed || labels->frame <= last) continue;
    messages.push_back(std::format(
        "{}: the boxes in {} are for frame {}, and the last that was read is {}; correct the number", file,
        labels->origin, labels->frame.value_or(0), last));
  }
  return messages;
}

}  // namespace detect::app
