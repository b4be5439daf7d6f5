#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/sinks/frame_sink.hpp"
#include "core/io/files/file_writer.hpp"
#include "core/io/inputs/input.hpp"
#include "core/io/records/record.hpp"
#include "core/model/model.hpp"

namespace detect::app {

/// The directories of `--yolo`, `--voc` and `--xmp`. Each may be empty.
struct LabelDirectories {
  std::string yolo;
  std::string voc;
  std::string xmp;

  bool any() const { return !yolo.empty() || !voc.empty() || !xmp.empty(); }
};

/// Writes a label file for each image. An existing file with other content may hold corrections, so only
/// `--overwrite` replaces it.
class LabelSink : public FrameSink {
 public:
  LabelSink(LabelDirectories directories, io::FileWriter& files, bool overwrite);

  /// Call it for every input, including those of other shards, before the first `prepare`.
  void register_input(const io::Input& input);
  /// Writes YOLO's class lists, unless the directory has one with all of `labels`, whose numbers are then
  /// used. Throws `bad_argument` or `write_failed`.
  void write_class_lists(const std::vector<std::string>& labels, const model::KeypointSpec& keypoints);

  /// Adds the paths to `Record::written`. Throws `write_failed`.
  void prepare(pipeline::Frame& frame) const override;

 private:
  /// Throws `write_failed` if several inputs have this stem.
  void check_unique_stem(const std::string& stem) const;

  LabelDirectories directories_;
  io::FileWriter& files_;
  io::Replace replace_;
  std::vector<std::string> classes_;
  size_t keypoint_count_ = 0;
  std::map<std::string, std::set<std::string>>
      files_by_stem_;  ///< A sidecar's stem is its image's whole name.
};

}  // namespace detect::app
