#pragma once

#include <vector>

#include "core/io/image/picture_builder.hpp"
#include "core/io/image/tiff/tiff_file.hpp"

namespace detect::io::codec {

/// The rows of a page whose colours libtiff has to convert: YCbCr, Lab or LogLuv. It is used like
/// `TiffSamples`.
class TiffRgba {
 public:
  TiffRgba(TiffFile& file, Size size);
  ~TiffRgba() { libtiff().RGBAImageEnd(&rgba_); }
  TiffRgba(const TiffRgba&) = delete;
  TiffRgba& operator=(const TiffRgba&) = delete;

  PixelLayout layout() const;
  size_t scratch() const { return 4 * size_t{1} * band_ * size_.width + 6 * piece_bytes_; }
  void read(PictureBuilder& builder);

 private:
  TiffFile& file_;
  Size size_;
  int band_;  ///< A whole strip or row of tiles, so that none is decoded twice.
  size_t piece_bytes_;
  TIFFRGBAImage rgba_{};
  std::vector<uint8_t> raw_tile_;
};

}  // namespace detect::io::codec
