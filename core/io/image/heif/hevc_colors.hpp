#pragma once

#include <optional>
#include <string_view>

namespace detect::io::codec {

/// Code points of ITU-T H.273.
struct ColorCodes {
  int primaries = 2;
  int transfer = 2;
};

/// The colours that the sequence parameter set in an `hvcC` box states, if it does. Some HEIC files state
/// them nowhere else, and libheif 1.15 does not pass them on.
std::optional<ColorCodes> hevc_color_codes(std::string_view configuration);

}  // namespace detect::io::codec
