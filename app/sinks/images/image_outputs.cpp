#include "app/sinks/images/image_outputs.hpp"

#include <algorithm>

#include "core/io/video/frame_rendering.hpp"
#include "core/render/copies.hpp"
#include "core/render/draw.hpp"

namespace detect::app {
namespace {

/// A detected box is tight, and hair, ears and chin identify a person too.
constexpr double kDefaultBlurPadPercent = 20;
constexpr render::BlurStyle kDefaultBlurStyle = render::BlurStyle::gaussian;
constexpr Size kDefaultThumbnailSize = {256, 256};

}  // namespace

std::vector<ImageTarget> ImageOutputs::list_targets() const {
  std::vector<ImageTarget> targets = {draw, crop, blur, thumbnail, review.large, review.tiles};
  std::erase_if(targets, std::logical_not());
  return targets;
}

double ImageOutputs::get_blur_pad_percent() const {
  return pad_percent.value_or(kDefaultBlurPadPercent);
}

std::vector<render::BlurRegion> ImageOutputs::compute_blur_regions(const io::Record& record,
                                                                   bool wraps) const {
  return render::compute_blur_regions(record.boxes, get_blur_pad_percent(), blur_shape,
                                      wraps ? std::optional(record.size.width) : std::nullopt);
}

void ImageOutputs::configure_decoding(io::DecodeOptions& options) const {
  const auto writes_jpeg = [](const ImageTarget& target) {
    return target && target.format.value_or(ImageFormat::jpeg) == ImageFormat::jpeg;
  };
  options.keep_jpeg = !quality && (writes_jpeg(draw) || writes_jpeg(blur));
  // Any other target may be a video, which is made of pixels.
  const bool blurs_to_images =
      blur.kind == ImageTarget::directory || (blur.kind == ImageTarget::file && blur.format);
  options.skip_jpeg_color = blurs_to_images && list_targets().size() == 1;
}

void ImageOutputs::render_images(pipeline::Frame& frame, const ImageWriter& writer) const {
  io::DecodedImage& image = frame.image.value();
  const std::vector<postprocess::Detection>& boxes = frame.record.boxes;
  const auto save = [&](const ImageTarget& target, const auto& encode, std::optional<size_t> box_index = {}) {
    writer.save(
        target, frame, [&](ImageFormat selected) { return encode(render::Encoding(selected, quality)); },
        box_index);
  };

  if (draw) save(draw, [&](render::Encoding encoding) { return render::drawn_copy(image, boxes, encoding); });

  const auto save_crop = [&](const postprocess::Detection& detection, std::optional<size_t> box_index) {
    const auto encode = [&](render::Encoding encoding) {
      return render::cropped_copy(image, detection, {pad_percent.value_or(0), crop_size, aligns_crops},
                                  encoding);
    };
    save(crop, encode, box_index);
  };
  if (crop.kind == ImageTarget::directory) {
    for (size_t i = 0; i < boxes.size(); ++i) save_crop(boxes[i], i);
  } else if (crop && !boxes.empty()) {
    save_crop(*std::ranges::max_element(boxes, {}, &postprocess::Detection::score), {});
  }

  if (review) review.save(frame, writer);

  const render::BlurStyle style = blur_style.value_or(kDefaultBlurStyle);
  const std::vector<render::BlurRegion> regions = compute_blur_regions(frame.record, image.wraps);
  if (blur.writes_sequence(frame)) {  // No still image is written, but the thumbnail must be blurred too.
    blur_regions(image.color.view(), regions, style);
    blur_regions(image.deep.view(), regions, style);
  } else if (blur) {
    save(blur,
         [&](render::Encoding encoding) { return render::blurred_copy(image, regions, style, encoding); });
  }

  // The thumbnail follows the blur, since it is published with the blurred copy.
  if (thumbnail && frame.record.frame.value_or(0) == 0) {
    save(thumbnail, [&](render::Encoding encoding) {
      return render::thumbnail_copy(image, boxes, thumbnail_size.value_or(kDefaultThumbnailSize),
                                    static_cast<bool>(blur), encoding);
    });
  }
}

void ImageOutputs::render_animation_frame(const ImageTarget& target, const pipeline::Frame& frame,
                                          io::AnimationFrame& rendered) const {
  const auto render_pixels = [&](auto& pixels) {
    if (pixels.size().empty()) return;
    if (target.anonymizes) {
      blur_regions(pixels.view(), compute_blur_regions(frame.record, frame.image->wraps),
                   blur_style.value_or(kDefaultBlurStyle));
    } else {
      pixels = render::draw_detections(pixels.view(), frame.record.boxes);
    }
  };
  render_pixels(rendered.color);
  render_pixels(rendered.deep);
}

void ImageOutputs::render_video_frame(const ImageTarget& target, io::VideoFrame& frame,
                                      const io::Record& record) const {
  if (!target.anonymizes) return io::draw_boxes(frame, record.boxes);
  blur_regions(frame, compute_blur_regions(record, frame.wraps), blur_style.value_or(kDefaultBlurStyle));
}

}  // namespace detect::app
