// The labels that a dense model learns from, in upright pixels. The pixels stay in their files.
#pragma once

#include <functional>

#include "core/base/thread_pool.hpp"
#include "core/io/annotations/placing.hpp"
#include "core/model/model.hpp"
#include "core/train/dense/composite.hpp"
#include "core/train/dense/shared/types.h"

namespace detect::train::dense {

struct AnnotatedObject {
  BoxF box;                         ///< Clipped to the image.
  int class_index = 0;              ///< -1 for a crowd or a difficult object.
  std::vector<Keypoint> keypoints;  ///< None, or one for each of the dataset's.
};

struct ImageAnnotations {
  Size size;
  std::vector<AnnotatedObject> objects;
  std::optional<Composite> composite;  ///< If it is set, the image's file is only the background.
};

/// Both have an element for each image.
struct DatasetSplit {
  std::vector<io::LabelledImage> files;
  std::vector<ImageAnnotations> annotations;

  /// The square root of each object's area, in ascending order.
  std::vector<double> list_object_sizes() const;
};

struct Dataset {
  std::vector<std::string> class_names;
  model::KeypointSpec keypoints;
  DatasetSplit training;
  DatasetSplit validation;  ///< Empty if there are few images.
  io::BadBoxes bad_boxes;
  size_t example_count = 0;  ///< The images of the object alone.
  std::string checksum;      ///< Of the pixels and the labels.
};

/// Calls `process` with the index and the planes of each image, from any thread.
void read_dataset_images(std::span<const io::LabelledImage> files,
                         std::span<const ImageAnnotations> annotations,
                         const std::function<void(size_t, const io::DecodedImage&)>& process,
                         ThreadPool& pool);

/// Decodes each image once, and then calls `on_image`. Throws `bad_argument` for all unusable images
/// together.
Dataset load_dataset(std::vector<io::LabelledImage> images, std::span<const io::LabelClass> classes,
                     uint64_t seed, ThreadPool& pool, const std::function<void()>& on_image);

}  // namespace detect::train::dense
