// Files from gray, RGB or RGBA pixels. All throw `too_large` for what the format cannot hold.
#pragma once

#include <optional>
#include <string>

#include "core/image/image.hpp"
#include "core/io/metadata/color_space.hpp"
#include "core/io/metadata/metadata.hpp"

namespace detect::io {

/// What a file says besides its pixels.
struct Description {
  ColorSpace space;
  Metadata metadata;  ///< As `cleaned_metadata` gives it.
};

std::string encode_png(ImageView image, const Description& description = {});
std::string encode_png(ImageView16 image, const Description& description = {});

/// The quality is from 1 to 100, and usually 95. What is transparent lies on white.
std::string encode_jpeg(ImageView image, const Description& description = {},
                        std::optional<int> quality = {});

struct JpegLayout;

/// With the quantization tables, the sampling factors and the scan mode of `source`.
std::string encode_jpeg(ImageView image, const Description& description, const JpegLayout& source);

#ifdef DETECT_WEBP
constexpr bool can_encode_webp = true;
#else
constexpr bool can_encode_webp = false;
#endif

/// Only with `can_encode_webp`. The quality is usually 90, and 100 is lossless. WebP has no place for IPTC.
std::string encode_webp(ImageView image, const Description& description = {},
                        std::optional<int> quality = {});

}  // namespace detect::io
