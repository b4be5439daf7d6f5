// The folders in which labelling tools and data sets keep the images of a folder of labels.
#pragma once

#include "core/io/annotations/image_index.hpp"

namespace detect::io {

// These give only folders that exist, the likeliest first. `root` is the folder that the user named.

/// `labels` itself, and `images` or `JPEGImages` within it or in place of one of its last parts.
Paths image_folders_near(ImageIndex& index, const std::filesystem::path& labels,
                         const std::filesystem::path& root);

/// Those, and the folder above one that is named for labels.
Paths usual_places(ImageIndex& index, const std::filesystem::path& labels, const std::filesystem::path& root);

/// Any other folder in place of one that is named for labels, such as `val2017` for `annotations`.
Paths neighbouring_places(ImageIndex& index, const std::filesystem::path& labels,
                          const std::filesystem::path& root);

/// Where YOLO has the labels of a folder of images: `labels` in place of the last `images`. Empty without
/// one.
std::filesystem::path yolo_labels_of(const std::filesystem::path& images);

}  // namespace detect::io
