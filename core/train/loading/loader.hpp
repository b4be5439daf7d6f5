#pragma once

#include <functional>

#include "core/train/dataset/dataset.hpp"
#include "core/train/dataset/manifest.hpp"

namespace detect::train {

/// Decodes every image, crops the objects, creates the validation split and selects the window. Calls
/// `on_image` after each image. Throws `bad_argument`, which lists the unusable images or says which data is
/// insufficient.
Dataset load_dataset(DatasetManifest manifest, const Options& options, ThreadPool& pool,
                     const std::function<void()>& on_image);

}  // namespace detect::train
