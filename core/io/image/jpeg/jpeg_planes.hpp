// Luma and chroma from libjpeg's raw output, which skips its upsampling and color conversion.
#pragma once

#include "core/io/image/jpeg/jpeg_rows.hpp"

namespace detect::io::codec {

/// Whether the file is YCbCr, with luma at full resolution and chroma subsampled by integer factors.
bool has_regular_planes(const jpeg_decompress_struct& jpeg);

/// For a decoder that was started with `raw_data_out`. Fills the allocated `gray`, `cb` and `cr` of `image`,
/// and `color` if that is allocated, with the pixels that `read_jpeg_rows` gives.
void read_jpeg_planes(jpeg_decompress_struct& jpeg, DecodedImage& image);

}  // namespace detect::io::codec
