#include "core/render/copies.hpp"

#include <type_traits>

#include "core/image/alpha.hpp"
#include "core/io/image/encode.hpp"
#include "core/io/image/jpeg/jpeg_editor.hpp"
#include "core/render/crop.hpp"
#include "core/render/draw.hpp"
#include "core/render/framing.hpp"
#include "core/render/jpeg_copies.hpp"

namespace detect::render {
namespace {

io::Description describe_copy(const io::DecodedImage& image, Size size, io::CopyChanges changes) {
  changes.size = size;
  changes.moves_pixels |= image.orientation != 1;
  changes.swaps_axes = image.orientation >= 5;
  io::Description description = {image.space, io::cleaned_metadata(image.metadata, changes)};
  if (image.panorama && !changes.moves_pixels && description.metadata.xmp.empty())
    description.metadata.xmp = image.panorama->to_xmp();
  return description;
}

std::string encode_pixels(const io::DecodedImage& image, ImageView pixels, const io::Description& description,
                          Encoding encoding) {
  if (encoding.format == ImageFormat::jpeg) return io::encode_jpeg(pixels, description, encoding.quality);
  if constexpr (io::can_encode_webp) {
    constexpr int kLosslessQuality = 100;
    if (image.is_lossless && !encoding.quality) encoding.quality = kLosslessQuality;
    if (encoding.format == ImageFormat::webp) return io::encode_webp(pixels, description, encoding.quality);
  }
  return io::encode_png(pixels, description);
}

template <class Sample>
std::string encode_copy(const io::DecodedImage& image, View<Sample> pixels, Encoding encoding,
                        const io::CopyChanges& changes = {}) {
  const io::Description description = describe_copy(image, pixels.size, changes);
  clear_hidden_colors(pixels);
  if constexpr (std::is_same_v<Sample, uint8_t>) {
    return encode_pixels(image, pixels, description, encoding);
  } else {
    return io::encode_png(pixels, description);
  }
}

/// For a copy of the whole image. Crops and thumbnails are resampled, so the tables would not suit them.
bool keeps_jpeg_tables(const io::DecodedImage& image, Encoding encoding) {
  return image.jpeg && encoding.format == ImageFormat::jpeg && !encoding.quality;
}

/// `draw` returns the changed pixels as RGB, so a gray file cannot keep its blocks.
template <class Draw>
std::string draw_on_jpeg(const io::DecodedImage& image, bool has_drawing, const Draw& draw) {
  const io::Description description = describe_copy(image, image.get_size(), {});
  const io::JpegFile& file = *image.jpeg;
  if (file.has_blocks() && !has_drawing) return io::JpegEditor(file).encode(description);
  const Image drawn = draw(image.color.view());
  return file.has_blocks() && drawn.channels() == image.color.channels()
             ? patch_jpeg(file, image.color.view(), drawn.view(), description)
             : io::encode_jpeg(drawn.view(), description, file.layout);
}

bool keeps_16_bits(const io::DecodedImage& image, Encoding encoding) {
  return encoding.format == ImageFormat::png && !image.deep.size().empty();
}

/// The file of what `change` makes of the picture's pixels, with as many bits as the format can keep.
template <class Change>
std::string encode_transformed_copy(const io::DecodedImage& image, Encoding encoding, const Change& change,
                                    const io::CopyChanges& changes = {}) {
  return keeps_16_bits(image, encoding)
             ? encode_copy(image, change(image.deep.view()).view(), encoding, changes)
             : encode_copy(image, change(image.color.view()).view(), encoding, changes);
}

}  // namespace

ImageFormat copy_format(const io::DecodedImage& image) {
  const ImageFormat format = image.format;
  // libwebp would fill transparent pixels with colors of its own.
  if (image.is_lossless)
    return format == ImageFormat::webp && !has_transparency(image.color.view()) ? format : ImageFormat::png;
  const bool is_lossy = format == ImageFormat::jpeg || format == ImageFormat::heic ||
                        format == ImageFormat::avif || format == ImageFormat::webp ||
                        (format == ImageFormat::jxl && image.deep.size().empty());
  return is_lossy && !has_transparency(image.color.view()) ? ImageFormat::jpeg : ImageFormat::png;
}

std::string drawn_copy(const io::DecodedImage& image, std::span<const postprocess::Detection> boxes,
                       Encoding encoding) {
  const auto draw = [&](auto pixels) { return draw_detections(pixels, boxes); };
  return keeps_jpeg_tables(image, encoding) ? draw_on_jpeg(image, !boxes.empty(), draw)
                                            : encode_transformed_copy(image, encoding, draw);
}

std::string drawn_copy(const io::DecodedImage& image, std::span<const operators::HarrisCorner> corners,
                       Encoding encoding) {
  const auto draw = [&](auto pixels) { return draw_corners(pixels, corners); };
  return keeps_jpeg_tables(image, encoding) ? draw_on_jpeg(image, !corners.empty(), draw)
                                            : encode_transformed_copy(image, encoding, draw);
}

std::string cropped_copy(const io::DecodedImage& image, const postprocess::Detection& detection,
                         const CropOptions& options, Encoding encoding) {
  const auto crop = [&](auto pixels) { return crop_detection(pixels, detection, options); };
  return encode_transformed_copy(image, encoding, crop, {.moves_pixels = true});
}

std::string blurred_copy(io::DecodedImage& image, std::span<const BlurRegion> regions, BlurStyle style,
                         Encoding encoding) {
  blur_regions(image.color.view(), regions, style);
  blur_regions(image.deep.view(), regions, style);
  const io::CopyChanges changes = {.hides_people = true};
  if (keeps_jpeg_tables(image, encoding)) {
    const io::Description description = describe_copy(image, image.get_size(), changes);
    const io::JpegFile& file = *image.jpeg;
    return file.has_blocks() ? blur_jpeg(file, regions, style, description)
                             : io::encode_jpeg(image.color.view(), description, file.layout);
  }
  return keeps_16_bits(image, encoding) ? encode_copy(image, image.deep.view(), encoding, changes)
                                        : encode_copy(image, image.color.view(), encoding, changes);
}

std::string thumbnail_copy(const io::DecodedImage& image, std::span<const postprocess::Detection> boxes,
                           Size size, bool is_blurred, Encoding encoding) {
  const Rect region = thumbnail_region(image.color.size(), boxes, size);
  const auto crop = [&](auto pixels) { return fitted_into(pixels.crop(region), size); };
  return encode_transformed_copy(image, encoding, crop, {.moves_pixels = true, .hides_people = is_blurred});
}

std::string changed_copy(const io::DecodedImage& image, ImageView pixels, Encoding encoding) {
  // An operator's result is numbers as much as a picture, so a PNG has all of them, whatever their alpha.
  return encode_pixels(image, pixels, {image.space}, encoding);
}

}  // namespace detect::render
