// The paths of output images in a directory. They depend only on the inputs' names, so shards agree on them.
#pragma once

#include <unordered_set>

#include "core/image/format.hpp"
#include "core/io/inputs/input.hpp"

namespace detect::app {

/// An output path, split at the position where a hash is inserted to resolve a collision.
struct ImagePath {
  /// For an image in `format` of an input in `input_format`.
  ImagePath(const std::string& directory, const io::Input& input, ImageFormat input_format,
            ImageFormat format, std::optional<int64_t> frame, std::optional<size_t> box);
  /// A video keeps its name if its container can be written. Otherwise ".mp4" is appended.
  static ImagePath from_video(const std::string& directory, const io::Input& input);

  /// An animation keeps its name if that has an extension of `format`. Otherwise one is appended.
  static ImagePath from_animation(const std::string& directory, const io::Input& input, ImageFormat format);

  std::string get_default_path() const;
  std::string get_hashed_path() const;

 private:
  /// Appends `extension` to the input's name, unless `keeps_name`.
  ImagePath(const std::string& directory, const io::Input& input, bool keeps_name,
            const std::string& extension);

  std::string stem_;
  std::string hash_;
  std::string suffix_;
};

/// Finds the inputs whose default output paths could equal those of an earlier input.
class NameCollisionDetector {
 public:
  /// Sets `is_name_taken`. Call it for every input in order, also for those of other shards.
  void check_input(io::Input& input);

 private:
  std::unordered_set<std::string> names_;
  /// The input names whose output paths could equal one of `names_`.
  std::unordered_set<std::string> colliding_inputs_;
};

}  // namespace detect::app
