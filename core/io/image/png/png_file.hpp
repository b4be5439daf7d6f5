#pragma once

#include <png.h>

#include <functional>

#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"
#include "core/io/image/png/png_text.hpp"

namespace detect::io::codec {

/// One pass of libpng through an input, which stays unread. Its callbacks throw: it expects to be left by a
/// jump.
class PngFile {
 public:
  using OnChunk = std::function<void(std::string_view type, std::string_view content)>;
  /// The row has 8-bit samples, or 16-bit ones in this machine's order.
  using OnRow = std::function<void(int y, const void* row)>;

  PngFile(InputStream& input, const DecodeOptions& options);
  ~PngFile() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngFile(const PngFile&) = delete;
  PngFile& operator=(const PngFile&) = delete;

  /// Decodes nothing, and hands the chunks of all frames to `on_chunk`; the last may be cut. It comes first.
  void divert_frames(OnChunk on_chunk);
  /// For a file that was put together from chunks that have been checked: rows come as RGBA. It comes first.
  void read_as_frame();

  /// The three steps, in their order.
  void read_header();
  /// Returns how many rows there were: with `partial`, that may be fewer than all.
  int read_rows(const OnRow& on_row);
  /// Throws no `corrupt`, since the picture is whole.
  void read_end();

  /// Its orientation is right only after `read_end`.
  PixelLayout layout() const;
  /// The memory that `read_rows` takes.
  size_t scratch() const;
  bool is_animated() const { return is_animated_; }
  size_t position() const { return position_; }

  Metadata metadata;
  std::vector<std::string> warnings;

 private:
  static PngFile& of(png_structp png) { return *static_cast<PngFile*>(png_get_error_ptr(png)); }
  void take_over_chunks(std::string_view types);
  void read_bytes(std::span<uint8_t> into);
  bool on_chunk(std::string_view type, std::string_view content);
  void on_warning(std::string_view message);
  [[noreturn]] void on_error(std::string_view message) const;
  std::string chunk_type() const;
  ColorSpace color_space() const;
  bool is_interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }
  void decode_rows(const OnRow& on_row, std::vector<uint8_t>& rows, int& covered);

  InputStream& input_;
  DecodeOptions options_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
  size_t position_ = 0;
  size_t chunk_start_ = 0;
  size_t bad_chunk_end_ = 0;  ///< Where the last chunk with a wrong checksum ended.
  size_t text_allowance_ = max_png_text_bytes;
  Size size_;
  bool is_frame_ = false;
  bool is_animated_ = false;
  bool is_cut_ = false;
  std::string exif_;         ///< The eXIf chunk. Viewers do not turn a picture by Exif in a text chunk.
  std::string color_codes_;  ///< The cICP chunk.
  OnChunk on_frame_chunk_;
};

/// The frames of a file that `still` has found to be animated; null if it has none.
std::unique_ptr<Pages> open_apng(InputStream& input, const PngFile& still, const DecodeOptions& options);

}  // namespace detect::io::codec
