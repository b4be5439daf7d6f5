// The files that are made of a picture that was decoded with `keep_color`. They have its colour space, its
// transparency and depth where their format can, and of any metadata that was kept, what `cleaned_metadata`
// allows.
#pragma once

#include "core/io/image/decode.hpp"
#include "core/operators/harris.hpp"
#include "core/render/blur.hpp"
#include "core/render/box_crop.hpp"

namespace detect::render {

/// JPEG, PNG or WebP, whichever suits a copy of this picture. Ask before it is blurred.
ImageFormat copy_format(const io::DecodedImage& image);

struct Encoding {
  Encoding(ImageFormat chosen, std::optional<int> chosen_quality = {})
      : format(chosen), quality(chosen_quality) {}

  ImageFormat format;          ///< JPEG, PNG or WebP.
  std::optional<int> quality;  ///< By default, a copy of `DecodedImage::jpeg` has its tables.
};

// Each returns the bytes of a file.

std::string drawn_copy(const io::DecodedImage& image, std::span<const postprocess::Detection> boxes,
                       Encoding encoding);
std::string drawn_copy(const io::DecodedImage& image, std::span<const operators::HarrisCorner> corners,
                       Encoding encoding);
std::string cropped_copy(const io::DecodedImage& image, const postprocess::Detection& detection,
                         const CropOptions& options, Encoding encoding);
/// Leaves the picture blurred.
std::string blurred_copy(io::DecodedImage& image, std::span<const BlurRegion> regions, BlurStyle style,
                         Encoding encoding);
/// `is_blurred` says that `blurred_copy` has been at the picture.
std::string thumbnail_copy(const io::DecodedImage& image, std::span<const postprocess::Detection> boxes,
                           Size size, bool is_blurred, Encoding encoding);
/// For pixels that an operator made of the picture's. The file has no metadata.
std::string changed_copy(const io::DecodedImage& image, ImageView pixels, Encoding encoding);

}  // namespace detect::render
