#pragma once

#include "core/io/image/pages.hpp"

namespace detect::io::codec {

/// Decodes a whole file with stb_image, which takes much on trust: the caller has checked its size and
/// length. A file that makes stb ask for a block of more than `largest_block` bytes is `corrupt`. The caller
/// has reserved the memory.
DecodedImage decode_with_stb(ImageFormat format, std::string_view file, size_t largest_block,
                             const ColorSpace& space, const DecodeOptions& options);

}  // namespace detect::io::codec
