#include "app/sinks/images/image_target.hpp"

#include "app/cli/values.hpp"
#include "core/io/image/encode.hpp"
#include "core/io/inputs/passed_over.hpp"
#include "core/io/video/container.hpp"
#include "core/pipeline/frame.hpp"

namespace detect::app {

namespace {

/// The format of an extension that is written only as an animation.
std::optional<ImageFormat> find_animation_only_format(const std::string& path) {
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (extension == ".gif") return ImageFormat::gif;
  if (extension == ".apng") return ImageFormat::png;
  return std::nullopt;
}

}  // namespace

ImageTarget ImageTarget::parse(const std::string& option, const std::string& text, bool supports_video) {
  if (to_path(text) == "-") return {standard_output, option, text};
  std::error_code ignored;
  if (!io::has_media_extension(text) || std::filesystem::is_directory(text, ignored))
    return {directory, option, text};
  if (const auto animation_format = find_animation_only_format(text); animation_format && supports_video)
    return {file, option, text, animation_format};
  check_argument(find_output_format(text) || (supports_video && io::container_of(text)),
                 "cannot write a file such as {}; name a .jpg, .png or .webp file, {}or a directory, as in "
                 "'detect INPUT... {} out/'",
                 text, supports_video ? "a .gif, a .mp4, .mov, .mkv, .webm or .y4m video, " : "", option);
  return {file, option, text, find_output_format(text)};
}

bool ImageTarget::writes_video(const pipeline::Frame& frame) const {
  if (!supports_video) return false;
  if (kind == directory) return frame.image && frame.image->format == ImageFormat::video;
  return kind == standard_output ? frame.record.frame.has_value() : io::container_of(path).has_value();
}

std::optional<ImageFormat> ImageTarget::find_animation_format(const pipeline::Frame& frame) const {
  if (!supports_video || kind == standard_output) return std::nullopt;
  if (kind == file && find_animation_only_format(path)) return format;
  // If an earlier run has written images of some frames, the other frames get images too.
  if (has_format_option || !frame.image || !frame.image->animation || !frame.input->done.empty())
    return std::nullopt;
  const ImageFormat input_format = frame.image->animation->format;
  if (kind == directory) return input_format == ImageFormat::jxl ? ImageFormat::png : input_format;
  return format == ImageFormat::webp || format == input_format ? format : std::nullopt;
}

std::optional<ImageFormat> find_output_format(const std::string& path) {
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (extension == ".jpg" || extension == ".jpeg") return ImageFormat::jpeg;
  if (extension == ".png") return ImageFormat::png;
  if (extension == ".webp" && io::can_encode_webp) return ImageFormat::webp;
  return std::nullopt;
}

}  // namespace detect::app
