#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "core/io/image/picture_builder.hpp"
#include "core/io/image/tiff/tiff_file.hpp"

namespace detect::io::codec {

/// The rows of a gray, palette, RGB or CMYK page, from strips or tiles, with samples of any size and kind.
/// libtiff's RGBA reader would give only 8 bits, and shears some tiles and misreads signed samples.
class TiffSamples {
 public:
  /// Whether the page is one of those.
  static bool can_read(const TiffFile& file);

  /// Throws `unsupported`. `names_extras` says whether the page has the tag that tells what further samples
  /// are.
  TiffSamples(TiffFile& file, Size size, bool names_extras);

  /// Without the colour space and the orientation.
  PixelLayout layout() const;
  size_t scratch() const { return piece_bytes_ * pieces_across_ * planes_ + 32 * size_t{1} * size_.width; }
  void read(PictureBuilder& builder);

 private:
  void check_kind() const;
  void choose_range();
  void read_band(int top);
  /// Puts the numbers of row `y` into `values_`. Rows are asked for in order.
  void unpack_row(int y);
  void unpack(const uint8_t* row, size_t first, int count, float* out) const;
  void put_palette_row(PictureBuilder& builder, int y, const std::vector<uint16_t>& levels) const;
  void put_ink_row(PictureBuilder& builder, int y, const std::vector<uint16_t>& levels) const;
  void read_palette();

  TiffFile& file_;
  Size size_;
  int photometric_;
  int bits_;
  int format_;
  int stored_;    ///< Samples of a pixel in the file.
  int colors_;    ///< How many of them are its colour.
  int used_ = 0;  ///< The same, with alpha.
  int planes_ = 1;
  bool is_planar_;
  bool is_premultiplied_ = false;
  Size piece_;  ///< Of a strip or tile.
  size_t piece_bytes_ = 0;
  size_t pieces_across_ = 0;
  float black_ = 0;
  float white_ = 1;
  std::vector<std::array<uint16_t, 3>> palette_;
  Owned<void> band_{nullptr, std::free};  ///< The pieces that lie side by side, plane after plane.
  std::vector<float> values_;
};

}  // namespace detect::io::codec
