#include "app/sinks/images/previews.hpp"

#include <filesystem>
#include <optional>

#include "app/cli/values.hpp"
#include "core/base/files.hpp"
#include "core/io/inputs/passed_over.hpp"
#include "core/render/copies.hpp"
#include "core/render/resample.hpp"

namespace detect::app {
namespace {

/// A phone's photo keeps all its pixels, since a reviewer must distinguish a small face from a false
/// positive.
constexpr int kMaxPreviewSize = 4096;
constexpr int kMaxTileSize = 256;
constexpr int kPreviewQuality = 80;
/// A video has thousands of frames, which the page must decode in real time.
constexpr int kMaxVideoPreviewSize = 1280;
constexpr int kVideoPreviewQuality = 60;
constexpr const char* kPreviewDirectory = "previews/";
constexpr const char* kTileDirectory = "strip/";

/// It does not require the page, which an interrupted run has not written.
bool contains_review(const std::filesystem::path& directory) {
  std::error_code ignored;
  return std::filesystem::is_directory(directory / kPreviewDirectory, ignored) &&
         std::filesystem::is_directory(directory / kTileDirectory, ignored);
}

std::filesystem::path to_canonical_directory(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored) / "";
}

/// `directory` itself, one of its subdirectories, or the review among whose previews it lies. A recursive
/// search would be slow among many copies.
std::optional<std::string> find_review_directory(const std::string& directory) {
  if (contains_review(directory)) return directory;
  std::filesystem::path ancestor;
  for (const std::filesystem::path& name : to_canonical_directory(directory)) {
    if ((name / "" == kPreviewDirectory || name / "" == kTileDirectory) && contains_review(ancestor))
      return ancestor;
    ancestor /= name;
  }
  std::error_code error;
  for (std::filesystem::directory_iterator entry(directory, error), end; entry != end;
       entry.increment(error)) {
    if (entry->is_directory(error) && contains_review(*entry)) return entry->path();
  }
  return std::nullopt;
}

}  // namespace

Previews::Previews(const std::string& page_directory) : directory(to_path(page_directory)) {
  std::error_code ignored;
  const bool looks_like_file =
      directory == "-" || directory.ends_with(".html") || io::has_media_extension(directory);
  check_argument(
      !looks_like_file || std::filesystem::is_directory(directory, ignored),
      "expected a directory for the page and its previews, as in 'detect INPUT... --review review/'");
  const auto create_target = [&](const char* name) {
    return ImageTarget{.kind = ImageTarget::directory,
                       .option = "--review",
                       .path = std::filesystem::path(directory) / name,
                       .format = ImageFormat::jpeg,
                       .is_preview = true};
  };
  large = create_target(kPreviewDirectory);
  large.anonymizes = true;
  tiles = create_target(kTileDirectory);
}

void Previews::check_outside_of(const ImageTarget& blur) const {
  if (blur.kind != ImageTarget::directory) return;
  if (const std::optional<std::string> earlier = find_review_directory(blur.path)) {
    fail(ErrorCode::bad_argument,
         "--blur {} would put its copies beside the unblurred previews of the review in {}; choose another "
         "directory, or delete that review",
         blur.path, *earlier);
  }
  if (!*this) return;
  check_argument(
      !to_canonical_directory(directory).native().starts_with(to_canonical_directory(blur.path).native()),
      "--review {} would put unblurred previews among the copies of --blur {}; choose a directory outside it",
      directory, blur.path);
}

void Previews::save(pipeline::Frame& frame, const ImageWriter& writer) const {
  const io::DecodedImage& image = frame.image.value();
  const bool is_video = frame.record.frame && (frame.is_video_frame() || image.animation);
  const int quality = is_video ? kVideoPreviewQuality : kPreviewQuality;
  const auto save_image = [&](const ImageTarget& target, const Image& pixels) {
    writer.save(target, frame, [&](ImageFormat format) {
      return render::changed_copy(image, pixels.view(), {format, quality});
    });
  };
  // `contains_review` must hold from the first preview on, even if the process is killed.
  create_parent_directories(tiles.path);
  const Image preview =
      render::halved_to_fit(image.color.view(), is_video ? kMaxVideoPreviewSize : kMaxPreviewSize);
  save_image(large, preview);
  if (!is_video) save_image(tiles, render::halved_to_fit(preview.view(), kMaxTileSize));
}

}  // namespace detect::app
