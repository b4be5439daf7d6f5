// Copies of a JPEG file that keep the coefficients of every block that does not change. The file has blocks.
#pragma once

#include "core/io/image/decode.hpp"
#include "core/io/image/encode.hpp"
#include "core/render/blur.hpp"

namespace detect::render {

/// Blurs each component at its own resolution, so it needs no decoded pixels.
std::string blur_jpeg(const io::JpegFile& file, std::span<const BlurRegion> regions, BlurStyle style,
                      const io::Description& description);

/// Replaces the blocks in which `changed` differs from `original`, the file's decoded pixels. Both are RGB.
std::string patch_jpeg(const io::JpegFile& file, ImageView original, ImageView changed,
                       const io::Description& description);

}  // namespace detect::render
