#include "core/train/dataset/template_reader.hpp"

#include <filesystem>

#include "core/base/files.hpp"
#include "core/train/dataset/vec.hpp"

namespace detect::train {
namespace {

void read_vec(const std::string& path, const TemplateReadOptions& options,
              const TemplateCallbacks& callbacks) {
  try {
    std::error_code error;
    check_argument(std::filesystem::file_size(path, error) <= kMaxVecBytes || error,
                   "it is larger than the limit of {} MiB; make it again with fewer examples",
                   kMaxVecBytes >> 20);
    const std::optional<std::string> bytes = read_file(path);
    if (!bytes) fail(ErrorCode::bad_argument, "cannot read it: {}", errno_text());
    const PatchSet crops = parse_vec(*bytes, options.vec_window);
    for (size_t i = 0; i < crops.size(); ++i)
      callbacks.consume(make_object_template(crops[i], crops[i], options.max_area));
  } catch (const Error& error) {
    fail(ErrorCode::bad_argument, "{}: {}", path, error.what());
  }
}

}  // namespace

void read_object_templates(const DatasetManifest& manifest, const TemplateReadOptions& options,
                           const TemplateCallbacks& callbacks, ThreadPool& pool) {
  for (const std::string& path : manifest.vec_files) read_vec(path, options, callbacks);
  std::vector<ObjectTemplate> loaded(manifest.object_images.size());
  const auto process = [&](size_t i, const io::DecodedImage& decoded) {
    loaded[i] = make_object_template(decoded.get_planes(), decoded.color.view(), options.max_area);
  };
  const auto consume = [&](size_t i, const io::DecodedImage&) {
    callbacks.consume(std::move(loaded[i]));
    callbacks.on_image();
  };
  read_images(manifest.object_images, {.keep_color = true, .planes = options.planes},
              {process, consume, callbacks.on_failure}, pool);
}

}  // namespace detect::train
