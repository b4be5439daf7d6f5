#pragma once

#include <optional>

#include "core/io/image/decode.hpp"
#include "core/io/image/video_frame.hpp"

namespace detect::io {

/// Whether `input` starts a Y4M video. It stays unread.
bool is_y4m(InputStream& input);

/// The frames of a YUV4MPEG2 video. Throws as `decode_picture` does; after that, no more can be read.
class Y4mReader {
 public:
  /// Reads the header. `input` must outlive the reader.
  Y4mReader(InputStream& input, DecodeOptions options);

  /// The next frame, as soon as its last byte has come; nothing at the end. Its gray is the luma plane.
  std::optional<DecodedImage> next();
  /// Passes over a frame without decoding it. Returns false at the end.
  bool skip();

 private:
  void parse_layout(std::string_view name);
  std::string read_line();
  bool begin_frame();
  void find_chroma_stride();
  size_t sample_bytes() const { return layout_.depth > 8 ? 2 : 1; }
  size_t luma_bytes() const { return size_.area() * sample_bytes(); }
  size_t chroma_bytes() const { return chroma_stride_ * divide_up(size_.height, 1 << layout_.shift_y); }
  size_t frame_bytes() const;
  std::string pad_with_gray(std::string_view truncated_frame) const;
  std::string remove_alpha(std::string_view frame) const;
  template <class Sample>
  void unpack(std::string_view bytes, std::span<Sample> samples) const;
  template <class Sample>
  std::vector<Raster<Sample>> read_planes(std::string_view frame) const;
  template <class Sample>
  Raster<Sample> read_chroma_plane(std::string_view frame, int plane_index) const;
  VideoFrame read_video_frame(std::string_view frame) const;
  [[noreturn]] void fail_in_frame() const;

  InputStream& input_;
  DecodeOptions options_;
  Size size_;
  PlaneLayout layout_;
  bool has_alpha_ = false;
  VideoColors colors_;
  Ratio rate_ = {25, 1};
  Ratio pixel_aspect_;
  FieldOrder field_order_ = FieldOrder::progressive;
  size_t chroma_stride_ = 0;
  int64_t frame_ = -1;  ///< The number of the frame being read.
};

}  // namespace detect::io
