// What the application segments of a JPEG file say.
#pragma once

#include <cstdio>

#include <jpeglib.h>

#include "core/io/image/pages.hpp"

namespace detect::io::codec {

/// Makes the library keep the segments that the functions below need. It comes before the header is read.
void save_segments(jpeg_decompress_struct& jpeg, const DecodeOptions& options);

std::string_view jpeg_exif(const jpeg_decompress_struct& jpeg);
Metadata jpeg_metadata(const jpeg_decompress_struct& jpeg);
ColorSpace jpeg_color_space(jpeg_decompress_struct& jpeg, const DecodeOptions& options);

/// Other views, previews, gain maps and depth maps are listed in an MPF segment, or by Android in XMP.
Attachments jpeg_attachments(const jpeg_decompress_struct& jpeg);

}  // namespace detect::io::codec
