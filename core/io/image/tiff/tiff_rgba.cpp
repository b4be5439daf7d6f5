#include "core/io/image/tiff/tiff_rgba.hpp"

#include <algorithm>
#include <array>
#include <format>

namespace detect::io::codec {
namespace {

/// In a user's words, which libtiff's reasons for a refusal are not.
std::string kind_of_pixels(const TiffFile& file) {
  const int model = file.field<uint16_t>(TIFFTAG_PHOTOMETRIC);
  const bool is_lab =
      model == PHOTOMETRIC_CIELAB || model == PHOTOMETRIC_ICCLAB || model == PHOTOMETRIC_ITULAB;
  const std::string name = is_lab                           ? "Lab colours"
                           : model == PHOTOMETRIC_YCBCR     ? "YCbCr colours"
                           : model == PHOTOMETRIC_SEPARATED ? "inks other than CMYK"
                                                            : std::format("colour model {}", model);
  const int channels = file.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  if (channels > 3 && (is_lab || model == PHOTOMETRIC_YCBCR)) return name + " with alpha or further channels";
  const bool is_planar = file.field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  return std::format("{}, {} x {} bits{}", name, channels, file.field<uint16_t>(TIFFTAG_BITSPERSAMPLE),
                     is_planar ? " in separate planes" : "");
}

}  // namespace

TiffRgba::TiffRgba(TiffFile& file, Size size)
    : file_(file),
      size_(size),
      band_(std::min(file.piece_size(size).height, size.height)),
      piece_bytes_(file.piece_bytes(size)) {
  std::array<char, 1024> reason{};
  if (!libtiff().RGBAImageBegin(&rgba_, file.get(), 1, reason.data())) refuse_tiff(kind_of_pixels(file));
  rgba_.orientation = rgba_.req_orientation = ORIENTATION_TOPLEFT;  // It would flip, but not transpose.
}

PixelLayout TiffRgba::layout() const {
  const bool is_gray = rgba_.photometric <= PHOTOMETRIC_MINISBLACK;
  return {.size = size_, .channels = rgba_.alpha ? 4 : is_gray ? 1 : 3, .is_premultiplied = true};
}

void TiffRgba::read(PictureBuilder& builder) {
  if (file_.is_tiled() && file_.field<uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE) {
    // It refuses such a tile unless its buffer has just that size, and rounds the size of its own buffers up.
    raw_tile_.resize(piece_bytes_);
    libtiff().ReadBufferSetup(file_.get(), raw_tile_.data(), std::ssize(raw_tile_));
  }
  const int channels = layout().channels;
  const auto packed = std::make_unique_for_overwrite<uint32_t[]>(size_t{1} * band_ * size_.width);
  std::vector<uint8_t> row(size_t{4} * size_.width);
  for (int y = 0; y < size_.height; ++y) {
    if (y % band_ == 0) {
      rgba_.row_offset = y;
      const int rows = std::min(band_, size_.height - y);
      if (file_.is_partial()) std::fill_n(packed.get(), size_t{1} * rows * size_.width, 0xFF808080);
      file_.check_band(libtiff().RGBAImageGet(&rgba_, packed.get(), size_.width, rows), y, rows);
    }
    if (y >= file_.good_rows()) return builder.put_missing_rows(y);
    const uint32_t* in = &packed[size_t{1} * (y % band_) * size_.width];
    for (int x = 0; x < size_.width; ++x) {
      for (int i = 0; i < channels; ++i) row[x * channels + i] = in[x] >> 8 * i;
    }
    builder.put_row(y, row.data());
  }
}

}  // namespace detect::io::codec
