#pragma once

#include "core/io/image/decode.hpp"
#include "core/io/image/video_frame.hpp"
#include "core/io/video/packet_reader.hpp"

namespace detect::io::video {

/// Converts FFmpeg's decoded frames to upright, opaque images.
class FrameConverter {
 public:
  /// Both arguments must outlive the converter.
  FrameConverter(const PacketReader& reader, const DecodeOptions& options)
      : reader_(reader), options_(options) {}

  /// Returns the Exif orientation of `frame`. One that a frame states also applies to the following frames.
  int update_orientation(const AVFrame& frame);
  /// Throws `too_large`.
  FrameGeometry compute_geometry(AVFrame& frame);
  /// The image's `gray` is the luma. With `keep_color` it has `video` without timing, and no `color`.
  DecodedImage convert_frame(AVFrame& frame);

  /// Whether any converted pixel was not opaque.
  bool has_transparency() const { return has_transparency_; }

 private:
  Owned<AVFrame> convert_to_planar(const AVFrame& frame);
  template <class Sample>
  void remove_alpha(AVFrame& frame, const PlaneLayout& layout);

  const PacketReader& reader_;
  const DecodeOptions& options_;
  Owned<SwsContext> scaler_;
  int frame_orientation_ = 0;
  bool has_transparency_ = false;
};

}  // namespace detect::io::video
