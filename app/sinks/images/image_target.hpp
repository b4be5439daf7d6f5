#pragma once

#include <optional>
#include <string>

#include "core/image/format.hpp"
#include "core/pipeline/frame.hpp"

namespace detect::app {

/// The destination of an option such as `--blur`.
struct ImageTarget {
  enum Kind { none, directory, file, standard_output };

  /// A name with an image's or a video's extension is a file, unless such a directory exists.
  /// Throws `bad_argument` for a type of file that cannot be written.
  static ImageTarget parse(const std::string& option, const std::string& text, bool supports_video = false);

  Kind kind = none;
  std::string option;
  std::string path;
  std::optional<ImageFormat> format;  ///< By default it depends on the input's format.
  bool has_format_option = false;     ///< `--picture-format` is set, which asks for an image for each frame.
  std::optional<int> quality;
  bool is_per_box = false;
  bool is_per_input = false;  ///< Only the first frame is written, without an index.
  bool is_preview = false;    ///< It may replace the image of any source.
  bool supports_video = false;
  bool anonymizes = false;  ///< It blurs the boxes, or shows them for a review before blurring.

  explicit operator bool() const { return kind != none; }
  /// Whether the input of this frame becomes one video, and not an image for each frame.
  bool writes_video(const pipeline::Frame& frame) const;
  /// GIF, PNG or WebP, if the input of this frame becomes one animation.
  std::optional<ImageFormat> find_animation_format(const pipeline::Frame& frame) const;
  /// Whether it becomes either.
  bool writes_sequence(const pipeline::Frame& frame) const {
    return writes_video(frame) || find_animation_format(frame);
  }
};

/// JPEG, PNG or WebP, if a file's extension asks for one of them.
std::optional<ImageFormat> find_output_format(const std::string& path);

}  // namespace detect::app
