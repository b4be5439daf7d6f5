#pragma once

#include <optional>
#include <vector>

#include "core/io/image/reader.hpp"
#include "core/io/image/sample_range.hpp"
#include "core/io/image/stencil.hpp"
#include "core/io/metadata/icc.hpp"

namespace detect::io::codec {

/// The rows that a reader delivers.
struct PixelLayout {
  Size size;
  int channels = 3;      ///< Gray, gray and alpha, RGB or RGBA.
  bool is_deep = false;  ///< The file has more than 8 bits a sample.
  ColorSpace space;
  int orientation = 1;
  bool is_premultiplied = false;
  bool rounds_to_8_bits = false;  ///< Instead of keeping the high byte.
  int zero_sample = 0;            ///< The 16-bit sample for a signed format's value 0.
};

/// Makes of a reader's rows what the options ask for: gray, chroma, color and all the bits, in ordinary
/// range.
class PictureBuilder {
 public:
  /// Reserves memory, with the `scratch` bytes of the decoder. So it comes before any large allocation.
  PictureBuilder(PixelLayout layout, size_t scratch, const DecodeOptions& options);

  /// Rows come from top to bottom.
  void put_row(int y, const uint8_t* samples);
  /// White is 65535, whatever the file's depth.
  void put_row(int y, const uint16_t* samples);
  template <class Sample>
  void put_rows(View<Sample> rows) {
    for (int y = 0; y < rows.size.height; ++y) put_row(y, rows.row(y));
  }
  /// Fills the rows from `top` on, which the file lacks, with gray.
  void put_missing_rows(int top);

  /// Whether a CMYK profile knows the colours better than the rows do. If so, `put_inks` follows each row.
  bool wants_inks() const { return inks_ && *inks_; }
  void put_inks(int y, const uint16_t* cmyk);

  bool is_hdr() const { return layout_.space.is_hdr(); }
  /// For a reader that fills it directly, which it may unless it is HDR.
  DecodedImage& picture() { return picture_; }
  /// The pixels as they are stored, and in `orientation` the turn that is still to be made.
  DecodedImage finish();

 private:
  void store(int y, const uint8_t* samples);
  void store(int y, const uint16_t* samples);
  void store_planes(int y, const uint8_t* samples);
  /// Stores the rows of `dim_` again, scaled from the bits that they use.
  void store_brightened();
  void store_chroma(int y, const uint8_t* samples);
  size_t row_samples() const { return size_t{1} * layout_.size.width * layout_.channels; }

  PixelLayout layout_;
  DecodedImage picture_;
  Image16 hdr_;  ///< HDR rows wait here, since the brightest of them decides how all are mapped.
  SampleRange range_{layout_.size, layout_.channels, layout_.zero_sample};
  Image16 dim_;  ///< The rows of a deep image, until one shows that it uses the full range.
  int dim_row_count_ = 0;
  std::optional<InkConverter> inks_;
  std::optional<Stencil> stencil_;  ///< For as long as the picture may be one.
  std::vector<uint8_t> narrow_row_;
  Image row_pair_;  ///< The two rows of the next chroma row. Empty without chroma.
};

}  // namespace detect::io::codec
