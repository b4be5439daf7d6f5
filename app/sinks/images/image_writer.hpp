#pragma once

#include <functional>
#include <unordered_set>

#include "app/sinks/images/image_path.hpp"
#include "app/sinks/images/image_target.hpp"
#include "core/io/files/file_writer.hpp"
#include "core/io/inputs/sources.hpp"
#include "core/pipeline/frame.hpp"

namespace detect::app {

/// Assigns paths to the output images of a run, adds the provenance mark and writes them. It is thread-safe.
class ImageWriter {
 public:
  /// Whether the file at `path`, which has no provenance mark, is an earlier output equal to `bytes`.
  using OutputMatcher = std::function<bool(const std::string& path, const std::string& bytes)>;

  /// `files` protects the run's inputs. Creates the directories. Throws `bad_argument` or `write_failed`.
  ImageWriter(std::vector<ImageTarget> targets, const io::Sources& sources, io::FileWriter& files,
              bool overwrite);

  /// For a resumed job: no other input gets one of the `written_paths`, which must outlive the writer. An
  /// unmarked file that `matcher` accepts counts as written. `matcher` may be empty.
  void resume(const std::unordered_set<std::string>& written_paths, OutputMatcher matcher) {
    written_paths_ = &written_paths;
    matches_output_ = std::move(matcher);
  }

  std::span<const ImageTarget> targets() const { return targets_; }
  /// If true, `save` must be called in frame order.
  bool writes_to_standard_output() const;
  /// Whether any target takes a still image of `frame`.
  bool needs_image(const pipeline::Frame& frame) const;

  /// Writes the bytes that `encode` returns for the selected format, and adds the path to the frame's record.
  /// `box` is the index of a crop. Does nothing for a target that writes a sequence. Throws `write_failed`.
  void save(const ImageTarget& target, pipeline::Frame& frame,
            const std::function<std::string(ImageFormat)>& encode, std::optional<size_t> box = {}) const;

  std::string get_video_path(const ImageTarget& target, const io::Input& input) const;
  std::string get_animation_path(const ImageTarget& target, const io::Input& input, ImageFormat format) const;
  /// Throws `write_failed` if writing to `path` would lose the copy of another source. `bytes` is the marked
  /// file, if that is known.
  void check_same_source(const std::string& path, const io::Input& input, std::string_view bytes = {}) const;
  io::FileWriter& files() const { return files_; }
  io::Replace replace() const { return replace_; }

  /// Whether an unmodified output of an earlier run exists at the path that `save` would write.
  bool has_marked_image(const ImageTarget& target, const pipeline::Frame& frame) const;
  /// Appends to the error of a failed frame the paths of its outputs from earlier runs.
  void report_stale_images(pipeline::Frame& frame) const;

 private:
  std::string get_image_path(const ImageTarget& target, const pipeline::Frame& frame,
                             ImageFormat input_format, ImageFormat format, std::optional<size_t> box) const;
  std::string resolve_collision(const ImagePath& path, const io::Input& input) const;

  std::vector<ImageTarget> targets_;
  io::FileWriter& files_;
  io::Replace replace_;
  const std::unordered_set<std::string>* written_paths_ = nullptr;
  OutputMatcher matches_output_;
};

}  // namespace detect::app
