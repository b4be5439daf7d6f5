// What a file says about its picture, and how much of that a copy may repeat.
#pragma once

#include <optional>
#include <string>

#include "core/geometry/geometry.hpp"

namespace detect::io {

/// A block that is larger than this is not read.
constexpr size_t max_metadata_bytes = 16 << 20;

/// The most that a copy gets of each block: a JPEG segment, less the name that it starts with.
constexpr size_t max_copied_metadata_bytes = 65'500;

/// The print resolution, in pixels per inch.
struct Resolution {
  static constexpr double kInch = 0.0254;  ///< In meters.

  /// From pixels per `unit_length` meters. Nothing unless both round to 1 to 65535, the range of JPEG.
  static std::optional<Resolution> from_density(double x_density, double y_density, double unit_length);

  double x = 0;
  double y = 0;
};

/// Each may be empty.
struct Metadata {
  std::string exif;  ///< With or without the prefix that it has in JPEG.
  std::string xmp;
  std::string iptc;                      ///< A list of IIM data sets.
  std::optional<Resolution> resolution;  ///< Of the format's own header, not of Exif.
};

/// How a copy differs from the pixels that its source stores.
struct CopyChanges {
  Size size;
  bool moves_pixels = false;  ///< It is turned or cropped, so that places in the picture are no longer right.
  bool hides_people = false;
  bool swaps_axes = false;
};

/// The metadata for an upright copy. It has no embedded picture, and each block fits a JPEG segment. Where
/// people are hidden, it keeps only what is known to say nothing of who or where they are, and so no free
/// text.
Metadata cleaned_metadata(const Metadata& source, const CopyChanges& changes);

}  // namespace detect::io
