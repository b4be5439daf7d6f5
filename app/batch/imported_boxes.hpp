#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "app/options/import_options.hpp"
#include "core/io/annotations/labels.hpp"
#include "core/io/inputs/sources.hpp"
#include "core/io/records/record.hpp"
#include "core/model/landmark_schema.hpp"

namespace detect::app {

/// The labels of one `--boxes-from` argument.
struct LabelSource {
  std::string path;
  io::Labels labels;
};

/// The boxes of all `--boxes-from`. A dropped box leaves a face unblurred, so any doubtful label fails its
/// image.
class ImportedBoxes {
 public:
  /// Keeps only the class `class_name`, if that is not empty. Throws `bad_argument` if no source has it.
  ImportedBoxes(std::vector<LabelSource> sources, const std::string& class_name);
  ImportedBoxes(const ImportedBoxes&) = delete;
  ImportedBoxes& operator=(const ImportedBoxes&) = delete;

  std::span<const LabelSource> sources() const { return sources_; }
  std::vector<std::string> labels() const;
  /// The landmarks of imported records. A record does not name them, so they are numbered as in CSV.
  model::LandmarkSchema get_landmark_schema() const;
  /// Changes when the boxes do.
  std::string hash() const;

  /// The boxes for the file and frame of `record`. Throws unless it has labels, and all of them fit the
  /// image.
  std::vector<postprocess::Detection> get_boxes(const io::Record& record) const;

  /// The valid boxes of an image for which `get_boxes` throws, so that a review can keep them.
  std::vector<postprocess::Detection> get_valid_boxes(const io::Record& record) const;

  bool has_labels(const io::Record& record) const;
  /// Whether all its labels are records with `"reviewed":true`.
  bool is_reviewed(const io::Record& record) const;

  /// The labels for the last frame of this file that has any, or null.
  const io::LabelledImage* find_last_frame(const std::string& file) const;

 private:
  std::string paths() const;

  std::vector<LabelSource> sources_;
  std::map<std::pair<std::string, int64_t>, std::vector<const io::LabelledImage*>> labels_by_frame_;
};

/// Reads the label files, whose images are looked up among `sources`. Reads the list of `sources` first.
/// Throws `bad_argument`.
ImportedBoxes import_boxes(const ImportOptions& options, io::Sources& sources);

}  // namespace detect::app
