#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/image/format.hpp"
#include "core/image/image.hpp"
#include "core/image/input_image.hpp"
#include "core/io/files/input_stream.hpp"
#include "core/io/image/animation_info.hpp"
#include "core/io/metadata/color_space.hpp"
#include "core/io/metadata/metadata.hpp"
#include "core/io/metadata/panorama.hpp"

namespace detect::io {

/// The most bytes of a file that are read for a picture, or for all frames of an animation.
constexpr size_t max_picture_bytes = size_t{1} << 30;

struct DecodeOptions {
  /// A JPEG's gray is its luma plane, unless this asks for the gray of its colours, as OpenCV scripts get it.
  bool gray_from_color = false;
  bool keep_color = false;
  int64_t max_pixels = 250'000'000;
  /// Told once how much memory decoding will take at its peak, before any large allocation. It may block.
  std::function<void(size_t bytes)> reserve;
  Allocate allocate_plane = allocate_pixels;  ///< For `gray`, `cb` and `cr`.
  InputSpec planes = InputSpec::luma;
  /// With `keep_color`: also keep all bits of a file that has more than 8 a sample.
  bool keep_depth = false;
  bool keep_metadata = false;
  /// Take what there is of a cut file, with a warning.
  bool partial = false;
  /// With `keep_color`: a video's frame has `video` in place of `color`, which `add_color` can make later.
  bool keep_planes = false;
  /// With `keep_planes`: the frames may be written as a video, so a video file is scanned in a first pass.
  bool writes_video = false;
  bool keep_audio = false;  ///< With `writes_video`.
  int threads = 1;          ///< For a video's decoder.
  bool keep_jpeg = false;   ///< Set `DecodedImage::jpeg`.
  // With `keep_jpeg`, for a caller that only edits the blocks of a JPEG file, if it can.
  bool skip_jpeg_color = false;
  bool skip_jpeg_planes = false;  ///< With `skip_jpeg_color`: `gray`, `cb` and `cr` may be empty too.
};

struct JpegFile;
struct VideoFrame;

/// A decoded image, turned the way a viewer shows it.
struct DecodedImage {
  Image gray;
  // Only with `InputSpec::luma_chroma`, and for a color image. See `InputImage`. No other option affects
  // them.
  Image cb;
  Image cr;

  Image color;        ///< Only with `keep_color`: RGB or RGBA, or gray if the file is.
  Image16 deep;       ///< Only with `keep_depth`, and for a file of more than 8 bits: `color` with 16.
  ColorSpace space;   ///< What the numbers in `color` mean. It is never HDR.
  Metadata metadata;  ///< Only with `keep_metadata`; as the file has it.
  std::optional<Panorama> panorama;
  bool wraps = false;  ///< It spans 360 degrees, so its left and right edges meet.
  ImageFormat format = ImageFormat::psd;
  bool is_lossless = false;  ///< Set for the formats that can be either: WebP, HEIC, AVIF and JPEG XL.
  int orientation = 1;       ///< The Exif orientation that has been applied.
  std::vector<std::string> warnings;
  std::optional<double> time;  ///< Of a video's frame, in seconds from the first.
  double progress = 1;         ///< The share of its video that has been shown by then, if that is known.
  int milliseconds = 40;       ///< How long it is shown if it becomes part of a video. An animation says so.
  std::optional<AnimationInfo> animation;  ///< For each frame of an input that starts with an animation.
  std::shared_ptr<VideoFrame> video;       ///< Only with `keep_color`, and of a video.

  std::shared_ptr<const JpegFile> jpeg;  ///< Only with `keep_jpeg`, and of a JPEG file with usable tables.
  Size skipped_plane_size;  ///< The size that `gray` would have, if `skip_jpeg_planes` left it empty.

  Size get_size() const { return gray.size().empty() ? skipped_plane_size : gray.size(); }
  InputImage get_planes() const { return {gray.view(), cb.view(), cr.view()}; }
};

/// Decodes the first picture of `input`, judged by its content, with a warning if it has more.
/// Throws `unreadable`, `unsupported`, `corrupt` or `too_large`; the message leaves the file's name to the
/// caller.
DecodedImage decode_picture(InputStream& input, const DecodeOptions& options = {});
DecodedImage decode_picture(const std::filesystem::path& path, const DecodeOptions& options = {});

}  // namespace detect::io
