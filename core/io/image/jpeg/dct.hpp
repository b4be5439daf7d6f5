// Between the samples and the quantized coefficients of a JPEG block.
#pragma once

#include "core/image/image.hpp"
#include "core/io/image/jpeg/jpeg_layout.hpp"

namespace detect::io::codec {

/// `samples` is smaller than a block at the image's edge. The coefficients have at most 11 bits.
void decode_block(const JpegBlock& block, const JpegLayout::Component& component, View<uint8_t> samples);
/// Ignores the AC coefficients.
void decode_block_mean(const JpegBlock& block, const JpegLayout::Component& component, View<uint8_t> samples);
/// The last column and row of `samples` fill the rest of the block.
JpegBlock encode_block(ImageView samples, const JpegLayout::Component& component);

}  // namespace detect::io::codec
