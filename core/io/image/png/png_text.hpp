#pragma once

#include <string_view>

#include "core/io/metadata/metadata.hpp"

namespace detect::io::codec {

/// How much of a file's text is inflated, in all.
constexpr size_t max_png_text_bytes = 2 * max_metadata_bytes;

/// Takes from a PNG's text chunk the Exif, XMP or IPTC that it holds. Other chunks are passed over. What is
/// inflated comes off `allowance`.
void read_png_text(std::string_view type, std::string_view content, Metadata& metadata, size_t& allowance);

}  // namespace detect::io::codec
