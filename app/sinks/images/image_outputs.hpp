#pragma once

#include "app/sinks/images/image_writer.hpp"
#include "app/sinks/images/previews.hpp"
#include "core/io/image/video_frame.hpp"
#include "core/render/blur.hpp"

namespace detect::app {

/// The images and videos that are rendered from detected boxes.
struct ImageOutputs {
  ImageTarget draw;
  ImageTarget crop;
  ImageTarget blur;
  ImageTarget thumbnail;
  Previews review;

  std::optional<double> pad_percent;
  std::optional<Size> crop_size;
  bool aligns_crops = false;
  std::optional<render::BlurStyle> blur_style;
  std::optional<render::BlurShape> blur_shape;
  std::optional<Size> thumbnail_size;
  std::optional<ImageFormat> format;
  std::optional<int> quality;

  /// Whether there is any output besides the previews.
  bool writes_copies() const { return draw || crop || blur || thumbnail; }
  /// The enabled targets.
  std::vector<ImageTarget> list_targets() const;
  double get_blur_pad_percent() const;
  /// Sets what the outputs keep of a JPEG file, and whether they need its colors.
  void configure_decoding(io::DecodeOptions& options) const;
  /// `wraps` is as in `DecodedImage`.
  std::vector<render::BlurRegion> compute_blur_regions(const io::Record& record, bool wraps) const;

  /// An `ImageRenderer`. With `blur`, it blurs the pixels of `frame` in place.
  void render_images(pipeline::Frame& frame, const ImageWriter& writer) const;
  /// An `AnimationRenderer`.
  void render_animation_frame(const ImageTarget& target, const pipeline::Frame& frame,
                              io::AnimationFrame& rendered) const;
  /// A `VideoRenderer`.
  void render_video_frame(const ImageTarget& target, io::VideoFrame& frame, const io::Record& record) const;
};

}  // namespace detect::app
