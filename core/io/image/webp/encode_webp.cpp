#include <webp/encode.h>

#include "core/image/alpha.hpp"
#include "core/image/bytes.hpp"
#include "core/io/image/encode.hpp"
#include "core/io/image/reader.hpp"
#include "core/io/metadata/exif.hpp"
#include "core/io/metadata/icc.hpp"

namespace detect::io {
namespace {

using namespace codec;

Image gray_as_rgb(ImageView gray) {
  Image rgb(gray.size, 3);
  for (int y = 0; y < gray.size.height; ++y) {
    for (int x = 0; x < 3 * gray.size.width; ++x) rgb.row(y)[x] = gray.row(y)[x / 3];
  }
  return rgb;
}

/// The chunks that hold the pixels.
std::string webp_pixel_chunks(ImageView image, int quality) {
  if (image.channels == 1) return webp_pixel_chunks(gray_as_rgb(image).view(), quality);
  const auto [width, height] = image.size;
  const int stride = static_cast<int>(image.stride);
  const auto lossless = image.channels == 4 ? WebPEncodeLosslessRGBA : WebPEncodeLosslessRGB;
  const auto lossy = image.channels == 4 ? WebPEncodeRGBA : WebPEncodeRGB;
  uint8_t* bytes = nullptr;
  const size_t size = quality == 100
                          ? lossless(image.data, width, height, stride, &bytes)
                          : lossy(image.data, width, height, stride, static_cast<float>(quality), &bytes);
  const Owned<void> cleanup(bytes, WebPFree);
  if (size == 0) fail(ErrorCode::too_large, "this picture is too large for WebP; write it as JPEG or PNG");
  const std::string_view chunks = slice(as_text(bytes, size), 12);
  return std::string(chunks.starts_with("VP8X") ? slice(chunks, 18) : chunks);
}

}  // namespace

std::string encode_webp(ImageView image, const Description& description, std::optional<int> quality) {
  if (std::max(image.size.width, image.size.height) > WEBP_MAX_DIMENSION) {
    fail(ErrorCode::too_large, "a side of a WebP picture is at most {} pixels; write this one as JPEG or PNG",
         WEBP_MAX_DIMENSION);
  }
  return within_memory([&] {
    // Only a file with the extended header may have further chunks, such as the mark.
    enum Feature { has_xmp = 4, has_exif = 8, has_alpha = 16, has_profile = 32 };
    int features = has_transparency(image) ? has_alpha : 0;
    const auto chunk_if_any = [&](Feature feature, std::string_view name, std::string_view content) {
      if (!content.empty()) features |= feature;
      return content.empty() ? "" : riff_chunk(name, content);
    };
    std::string chunks = chunk_if_any(has_profile, "ICCP", profile_for(description.space, false));
    chunks += webp_pixel_chunks(image, quality.value_or(90));
    // WebP has no field of its own for the resolution.
    const auto& [exif, xmp, iptc, resolution] = description.metadata;
    const std::string full_exif = resolution ? set_exif_resolution(exif, *resolution) : exif;
    chunks += chunk_if_any(has_exif, "EXIF", slice(full_exif, exif_prefix.size()));
    chunks += chunk_if_any(has_xmp, "XMP ", xmp);
    const std::string header = little_endian_bytes(features, 4) +
                               little_endian_bytes(image.size.width - 1, 3) +
                               little_endian_bytes(image.size.height - 1, 3);
    return riff_chunk("RIFF", "WEBP" + riff_chunk("VP8X", header) + chunks);
  });
}

}  // namespace detect::io
