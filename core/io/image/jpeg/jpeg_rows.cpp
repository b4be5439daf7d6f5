#include "core/io/image/jpeg/jpeg_rows.hpp"

#include <vector>

#include "core/io/image/ycbcr.hpp"

namespace detect::io::codec {
namespace {

/// Inks as Adobe stores them, inverted, with the rounding of OpenCV's `imread`.
void cmyk_to_rgb(const uint8_t* cmyk, uint8_t* rgb, int width) {
  for (int x = 0; x < width; ++x, cmyk += 4, rgb += 3) {
    for (int i = 0; i < 3; ++i) rgb[i] = cmyk[3] - ((255 - cmyk[i]) * cmyk[3] >> 8);
  }
}

void split_ycbcr(const uint8_t* ycbcr, uint8_t* luma, uint8_t* rgb, int width) {
  for (int x = 0; x < width; ++x, ycbcr += 3, rgb += 3) {
    luma[x] = ycbcr[0];
    full_range.to_rgb(ycbcr[0], ycbcr[1], ycbcr[2], rgb);
  }
}

void put_cmyk_row(PictureBuilder& builder, int y, std::span<uint8_t> samples) {
  std::vector<uint16_t> inks(builder.wants_inks() ? samples.size() : 0);
  for (size_t i = 0; i < inks.size(); ++i) inks[i] = (255 - samples[i]) * 257;
  cmyk_to_rgb(samples.data(), samples.data(), static_cast<int>(samples.size() / 4));
  builder.put_row(y, samples.data());
  if (builder.wants_inks()) builder.put_inks(y, inks.data());
}

}  // namespace

J_COLOR_SPACE jpeg_output_space(const jpeg_decompress_struct& jpeg, const ColorSpace& space,
                                const DecodeOptions& options) {
  if (jpeg.num_components == 1) return JCS_GRAYSCALE;
  if (jpeg.num_components == 4) return JCS_CMYK;
  if (jpeg.jpeg_color_space != JCS_YCbCr || options.gray_from_color || space.is_hdr()) return JCS_RGB;
  return options.keep_color ? JCS_YCbCr : JCS_GRAYSCALE;
}

void read_jpeg_rows(jpeg_decompress_struct& jpeg, PictureBuilder& builder) {
  DecodedImage& picture = builder.picture();
  const auto [width, height] = picture.gray.size();
  const J_COLOR_SPACE space = jpeg.out_color_space;
  const bool in_place = space == JCS_GRAYSCALE && picture.color.size().empty() && !builder.is_hdr();
  std::vector<uint8_t> samples(size_t{4} * width);
  for (int y = 0; y < height; ++y) {
    uint8_t* row = in_place ? picture.gray.row(y) : samples.data();
    jpeg_read_scanlines(&jpeg, &row, 1);
    if (space == JCS_CMYK) {
      put_cmyk_row(builder, y, samples);
    } else if (space == JCS_YCbCr) {
      split_ycbcr(row, picture.gray.row(y), picture.color.row(y), width);
    } else if (!in_place) {
      builder.put_row(y, row);
    }
  }
}

}  // namespace detect::io::codec
