#pragma once

#include <span>
#include <vector>

#include "app/sinks/images/image_target.hpp"
#include "core/io/annotations/labels.hpp"
#include "core/io/inputs/input.hpp"

namespace detect::app {

/// An input for each of `images`, with the `below` that the run which wrote their labels gave it or would
/// have. A record's `written` shows that, above all where it lies in one of `targets`, and so do the
/// subdirectories of label files below `root`. Otherwise the INPUT is taken to be the deepest directory that
/// holds the images.
std::vector<io::Input> create_labeled_inputs(std::span<const io::LabelledImage> images,
                                             const std::string& root, std::span<const ImageTarget> targets);

}  // namespace detect::app
