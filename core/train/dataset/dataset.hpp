#pragma once

#include <string>
#include <vector>

#include "core/train/dataset/image_cache.hpp"

namespace detect::train {

/// Object crops, and the images from which negatives are mined. Both are shuffled, but the crops of one image
/// are adjacent.
struct DatasetSplit {
  std::vector<ObjectCrop> crops;
  ImageCache images;
};

/// The training and validation data of a cascade.
struct Dataset {
  WindowGeometry geometry;
  DatasetSplit training;
  /// Its crops are only those that none of its images contains: tight crops and rendered templates.
  DatasetSplit validation;
  /// Whether mining composites crops onto backgrounds, because no image shows the objects in context.
  bool needs_compositing = false;
  std::string checksum;  ///< Of all pixels and boxes.

  /// Whether deep trees and a large network can be trained without overfitting.
  bool is_large_dataset() const { return training.crops.size() >= 5000; }

  // Statistics for the training summary.
  size_t object_count = 0;          ///< Distinct objects among the training crops.
  size_t too_small_count = 0;       ///< Dropped because they are smaller than the window.
  size_t dropped_count = 0;         ///< Dropped because of the memory limit.
  size_t low_contrast_count = 0;    ///< Below the contrast that a Haar cascade requires.
  size_t aspect_outlier_count = 0;  ///< With an IoU below 0.5 with their ideal window.
  io::BadBoxes bad_boxes;
};

}  // namespace detect::train
