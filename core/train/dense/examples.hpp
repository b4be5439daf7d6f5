// Adds the images of the object alone to a dense model's dataset.
#pragma once

#include "core/train/dataset/manifest.hpp"
#include "core/train/dense/dataset.hpp"
#include "core/train/options.hpp"

namespace detect::train::dense {

/// Adds composites of the manifest's examples, on those images of `dataset` that have no boxes. The
/// validation split gets some only if it has no real objects. Throws `bad_argument`.
void add_example_composites(const DatasetManifest& manifest, const Options& options, ThreadPool& pool,
                            const std::function<void()>& on_image, Dataset& dataset);

}  // namespace detect::train::dense
