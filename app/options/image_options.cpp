#include "app/options/image_options.hpp"

#include <algorithm>
#include <format>

#include "app/cli/values.hpp"
#include "core/io/image/encode.hpp"
#include "core/render/box_crop.hpp"

namespace detect::app {
namespace {

constexpr double kMaxPadPercent = 1000;

double to_pad(const std::string& text) {
  const double percent = to_percent(text, kMaxPadPercent);
  check_argument(
      percent <= 0 || percent >= 1 || text.ends_with('%'),
      "this is a percentage; type {:g}% for that fraction of the box, or {}% if you mean so little",
      100 * percent, text);
  return percent;
}

Size to_crop_size(const std::string& text) {
  const Size size = to_size(text);
  if (std::max(size.width, size.height) > render::kMaxCropSide)
    fail(ErrorCode::bad_argument, "a side is at most {} pixels", render::kMaxCropSide);
  return size;
}

ImageFormat to_image_format(const std::string& text) {
  const auto format = to_choice<ImageFormat>(text, {{"jpg", ImageFormat::jpeg},
                                                    {"jpeg", ImageFormat::jpeg},
                                                    {"png", ImageFormat::png},
                                                    {"webp", ImageFormat::webp}});
  check_argument(format != ImageFormat::webp || io::can_encode_webp,
                 "this detect was built without WebP; choose jpg or png");
  return format;
}

}  // namespace

OptionGroup ImageOptions::group() {
  const auto set_target = [](ImageTarget& target, const char* option, bool supports_video = false) {
    return [=, &target](const std::string& value) {
      target = ImageTarget::parse(option, value, supports_video);
    };
  };
  return {
      "Pictures",
      {{"--draw", "DIR",
        "Write each image with its boxes, labels and scores. With one input, DIR may be a .jpg, .png or "
        ".webp file, or -; so for the next three.",
        set_target(draw, "--draw", true)},
       {"--crop", "DIR", "Write each box as an image of its own.", set_target(crop, "--crop")},
       {"--blur", "DIR",
        "Write each image or video with its boxes made unrecognisable. Here and for --draw, DIR may be a "
        "video or an animation too, such as out.mp4 or out.gif. A face that was missed stays visible.",
        set_target(blur, "--blur", true)},
       {"--thumbnail", "DIR", "Write one small image of each input, framed on what was found.",
        set_target(thumbnail, "--thumbnail")},
       {"--review", "DIR", "Write a page there, on which you check and correct the boxes in a browser.",
        [this](const auto& value) { review = Previews(value); }},
       {"--pad", "P%", "Add this much of a box on each side (default 0% for --crop, 20% for --blur).",
        [this](const auto& value) { pad_percent = to_pad(value); }},
       {"--crop-size", "WxH", "Widen crops to this shape, and scale them to this size.",
        [this](const auto& value) { crop_size = to_crop_size(value); }},
       {"--align", "",
        "With --crop: turn and scale each face onto ArcFace's five-point template, at 112x112 unless "
        "--crop-size is given. Implies --landmarks.",
        turn_on(aligns_crops)},
       {"--blur-style", "gaussian|mosaic|solid", "How --blur hides (default gaussian).",
        [this](const auto& value) {
          blur_style = to_choice<render::BlurStyle>(value, {{"gaussian", render::BlurStyle::gaussian},
                                                            {"mosaic", render::BlurStyle::mosaic},
                                                            {"solid", render::BlurStyle::solid}});
        }},
       {"--blur-shape", "ellipse|rectangle",
        "The outline of a blur (default: an ellipse with a soft edge for the label face, else a rectangle).",
        [this](const auto& value) {
          blur_shape = to_choice<render::BlurShape>(
              value, {{"ellipse", render::BlurShape::ellipse}, {"rectangle", render::BlurShape::rectangle}});
        }},
       {"--thumbnail-size", "WxH", "The size of thumbnails (default 256x256).",
        [this](const auto& value) { thumbnail_size = to_crop_size(value); }},
       {"--picture-format", "jpg|png|webp",
        "Write all images so (default: JPEG for lossy inputs, WebP for lossless WebP, else PNG).",
        [this](const auto& value) { format = to_image_format(value); }},
       {"--picture-quality", "N",
        "From 1 to 100, for JPEG (default: a JPEG input's own for --draw and --blur, else 95) and WebP "
        "(default 90; 100 is lossless).",
        [this](const auto& value) { quality = to_int(value, 1, 100); }},
       {"--keep-metadata", "",
        "Keep Exif, IPTC, XMP and the print resolution, but no embedded image. --blur keeps no place, face "
        "region, name or caption.",
        turn_on(keep_metadata)}}};
}

void ImageOptions::finalize() {
  check_argument(!pad_percent || crop || blur || review,
                 "--pad needs --crop DIR, --blur DIR or --review DIR");
  check_argument(!crop_size || crop, "--crop-size needs --crop DIR");
  check_argument(!aligns_crops || crop, "--align needs --crop DIR");
  check_argument(!blur_style || blur || review, "--blur-style needs --blur DIR or --review DIR");
  check_argument(!blur_shape || blur || review, "--blur-shape needs --blur DIR or --review DIR");
  check_argument(!thumbnail_size || thumbnail, "--thumbnail-size needs --thumbnail DIR");
  const char* const encoding_option = keep_metadata ? "--keep-metadata"
                                      : format      ? "--picture-format"
                                                    : "--picture-quality";
  check_argument((!keep_metadata && !format && !quality) || writes_copies(),
                 "{} needs --draw DIR, --crop DIR, --blur DIR or --thumbnail DIR", encoding_option);

  review.check_outside_of(blur);

  bool may_be_lossy = false;
  for (ImageTarget* target : {&draw, &crop, &blur, &thumbnail}) {
    check_argument(
        !format || !target->format || target->format == format,
        "{} {} names another format than --picture-format does; drop that option, or change the name",
        target->option, target->path);
    if (format) target->format = format;
    target->has_format_option = format.has_value();
    target->quality = quality;
    may_be_lossy |= *target && target->format != ImageFormat::png;
  }
  check_argument(!quality || may_be_lossy, "--picture-quality is for JPEG and WebP; a PNG loses nothing");
  draw.supports_video = blur.supports_video = blur.anonymizes = true;
  crop.is_per_box = true;
  thumbnail.is_per_input = true;
}

Settings ImageOptions::settings() const {
  Settings settings = {
      {"draw", draw.path}, {"crop", crop.path}, {"blur", blur.path}, {"thumbnail", thumbnail.path}};
  std::erase_if(settings, [](const auto& setting) { return setting.second.empty(); });
  if (pad_percent) settings["pad"] = std::format("{:g}%", *pad_percent);
  if (crop_size) settings["crop-size"] = std::format("{}x{}", crop_size->width, crop_size->height);
  if (aligns_crops) settings["align"] = "on";
  if (blur_style == render::BlurStyle::mosaic) settings["blur-style"] = "mosaic";
  if (blur_style == render::BlurStyle::solid) settings["blur-style"] = "solid";
  if (blur_shape) settings["blur-shape"] = blur_shape == render::BlurShape::ellipse ? "ellipse" : "rectangle";
  if (thumbnail_size)
    settings["thumbnail-size"] = std::format("{}x{}", thumbnail_size->width, thumbnail_size->height);
  if (format) settings["picture-format"] = lower_case(name_of(*format));
  if (quality) settings["picture-quality"] = std::to_string(*quality);
  if (keep_metadata) settings["keep-metadata"] = "on";
  return settings;
}

}  // namespace detect::app
