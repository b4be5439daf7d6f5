// Reads the images of the object alone.
#pragma once

#include <functional>

#include "core/train/dataset/image_cache.hpp"
#include "core/train/dataset/manifest.hpp"

namespace detect::train {

struct TemplateReadOptions {
  Size vec_window;       ///< The size of the samples in a `.vec` file.
  int64_t max_area = 0;  ///< Each template has fewer pixels.
  InputSpec planes = InputSpec::luma;
};

/// Called in the order of the manifest.
struct TemplateCallbacks {
  std::function<void(ObjectTemplate)> consume;
  std::function<void()> on_image;                ///< After each image file that was read.
  std::function<void(const Error&)> on_failure;  ///< For each that was not.
};

/// Throws `bad_argument` for an unusable `.vec` file.
void read_object_templates(const DatasetManifest& manifest, const TemplateReadOptions& options,
                           const TemplateCallbacks& callbacks, ThreadPool& pool);

}  // namespace detect::train
