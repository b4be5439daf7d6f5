// The boxes of ISO's base media format, which HEIC, AVIF and JPEG XL are made of.
#pragma once

#include <string_view>
#include <vector>

namespace detect::io::codec {

/// Some boxes start with these.
constexpr size_t version_and_flags = 4;

struct MediaBox {
  std::string_view type;
  std::string_view content;
  std::string_view whole;  ///< With its header.
};

/// Those that lie side by side in `bytes`. The last may be cut.
std::vector<MediaBox> boxes_in(std::string_view bytes);

/// The content of the first of this type; empty if there is none.
std::string_view find_box(std::string_view bytes, std::string_view type);

/// `bytes` up to where another file starts, which it does with a box of the same type as the first.
std::string_view first_boxed_file(std::string_view bytes);

}  // namespace detect::io::codec
