// From the samples of a JPEG file to a picture's gray and colour, with as little conversion as will do.
#pragma once

#include <cstdio>

#include <jpeglib.h>

#include "core/io/image/picture_builder.hpp"

namespace detect::io::codec {

/// What to ask of the library.
J_COLOR_SPACE jpeg_output_space(const jpeg_decompress_struct& jpeg, const ColorSpace& space,
                                const DecodeOptions& options);

void read_jpeg_rows(jpeg_decompress_struct& jpeg, PictureBuilder& builder);

}  // namespace detect::io::codec
