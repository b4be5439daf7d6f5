#pragma once

#include <string>

#include "app/sinks/images/image_writer.hpp"

namespace detect::app {

/// The images that the page of `--review` shows: upright JPEG files, which any browser reads, with no
/// metadata.
struct Previews {
  Previews() = default;
  /// Throws `bad_argument` if `page_directory` is named like a file.
  explicit Previews(const std::string& page_directory);

  explicit operator bool() const { return !directory.empty(); }
  /// Throws `bad_argument` if these previews, or those of an earlier run, would be inside the output
  /// directory of `blur`, and so be published with the blurred copies.
  void check_outside_of(const ImageTarget& blur) const;
  void save(pipeline::Frame& frame, const ImageWriter& writer) const;

  std::string directory;  ///< The page's. The other two lie in it.
  ImageTarget large;
  ImageTarget tiles;  ///< For the strip. The frames of a video or an animation have none.
};

}  // namespace detect::app
