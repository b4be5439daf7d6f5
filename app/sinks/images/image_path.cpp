#include "app/sinks/images/image_path.hpp"

#include <format>

#include "app/sinks/images/image_target.hpp"
#include "core/base/hash.hpp"
#include "core/io/files/file_writer.hpp"
#include "core/io/video/container.hpp"

namespace detect::app {
namespace {

/// The other inputs that could have an image of this name: "a.y4m.2.png" could be of "a.y4m.2" or of
/// "a.y4m".
std::vector<std::string> list_colliding_inputs(std::filesystem::path name) {
  std::vector<std::string> colliding_inputs;
  if (name.extension() == ".mp4" || name.extension() == ".gif") return {name.replace_extension()};
  if (name.extension() != ".jpg" && name.extension() != ".png" && name.extension() != ".webp")
    return colliding_inputs;
  do {
    colliding_inputs.push_back(name.replace_extension());
  } while (name.has_extension() && parse_number<uint64_t>(name.extension().string().substr(1)));
  return colliding_inputs;
}

}  // namespace

ImagePath::ImagePath(const std::string& directory, const io::Input& input, ImageFormat input_format,
                     ImageFormat format, std::optional<int64_t> frame, std::optional<size_t> box)
    : hash_(hash_text(input.file)) {
  std::filesystem::path stem = std::filesystem::path(directory) / input.below;
  std::string extension = format == ImageFormat::jpeg   ? ".jpg"
                          : format == ImageFormat::webp ? ".webp"
                                                        : ".png";
  // Frame 0 of "a.png" must not be "a.0.png", which may be another input's.
  if (!frame && input_format == format && find_output_format(stem) == format) {
    extension = stem.extension();
    stem.replace_extension();
  }
  stem_ = stem;
  suffix_ = std::format("{}{}{}", frame ? std::format(".{}", *frame) : "",
                        box ? std::format(".{}", *box) : "", extension);
}

ImagePath::ImagePath(const std::string& directory, const io::Input& input, bool keeps_name,
                     const std::string& extension)
    : hash_(hash_text(input.file)) {
  std::filesystem::path stem = std::filesystem::path(directory) / input.below;
  suffix_ = keeps_name ? stem.extension().string() : extension;
  stem_ = keeps_name ? stem.replace_extension() : stem;
}

ImagePath ImagePath::from_video(const std::string& directory, const io::Input& input) {
  const bool keeps_name = io::container_of(input.below).value_or(io::Container::y4m) != io::Container::y4m;
  return {directory, input, keeps_name, ".mp4"};
}

ImagePath ImagePath::from_animation(const std::string& directory, const io::Input& input,
                                    ImageFormat format) {
  const std::string extension = "." + lower_case(name_of(format));
  const std::string own_extension = lower_case(std::filesystem::path(input.below).extension().string());
  const bool keeps_name =
      own_extension == extension || (format == ImageFormat::png && own_extension == ".apng");
  return {directory, input, keeps_name, extension};
}

std::string ImagePath::get_default_path() const {
  return io::fitted_name(stem_, suffix_);
}

std::string ImagePath::get_hashed_path() const {
  return io::fitted_name(stem_, std::format(".{}{}", hash_, suffix_));
}

void NameCollisionDetector::check_input(io::Input& input) {
  bool has_collision = colliding_inputs_.contains(input.below) || names_.contains(input.below);
  const std::vector<std::string> colliding_inputs = list_colliding_inputs(input.below);
  for (const std::string& origin : colliding_inputs) has_collision |= names_.contains(origin);
  input.is_name_taken = has_collision;
  if (has_collision) return;
  names_.insert(input.below);
  colliding_inputs_.insert(colliding_inputs.begin(), colliding_inputs.end());
}

}  // namespace detect::app
