// Object crops from images of the object alone.
#pragma once

#include <vector>

#include "core/train/dataset/dataset.hpp"

namespace detect::train {

/// Whether item `index` of a shuffled list is in the validation split: one in ten, and at most 200.
inline bool is_validation_index(size_t index) {
  return index % 10 == 4 && index < 2000;
}

/// An opaque template is used as a crop unchanged. One with transparency is rendered repeatedly onto the
/// backgrounds of `dataset`, as are all if there are fewer than `kMinObjectCount`.
void add_object_templates(std::vector<ObjectTemplate> templates, const Options& options, Dataset& dataset);

}  // namespace detect::train
