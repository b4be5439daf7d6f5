// The input files of a training run. No image is decoded here.
#pragma once

#include <string>
#include <vector>

#include "core/io/annotations/labels.hpp"
#include "core/io/inputs/passed_over.hpp"

namespace detect::train {

struct DatasetManifest {
  std::vector<io::LabelledImage> images;         ///< Annotated images, and backgrounds, which have no boxes.
  std::vector<io::LabelledImage> object_images;  ///< Images of the object alone.
  std::vector<io::LabelClass> classes;           ///< Those that a dense model learns.
  std::vector<std::string> vec_files;
  std::vector<std::string> list_files;  ///< The annotation and list files that were read.

  // These throw `bad_argument`.

  /// If any image is marked as reviewed, adds only the reviewed ones. Returns the count of excluded images.
  size_t add_labels(io::Labels labels);
  /// `path` is a directory, a `.vec` file or one image.
  void add_examples(const std::string& path, io::SkippedInputs& skipped);
  /// `path` is a directory, one image, or a list such as OpenCV's `bg.txt`.
  void add_backgrounds(const std::string& path, io::SkippedInputs& skipped);
};

/// Collects unusable inputs, so that one error lists them all.
class InputErrors {
 public:
  void add(std::string message) { lines_.push_back(std::move(message)); }
  /// Throws `ListedError` if there are any.
  void throw_if_any(const std::string& remedy) const;

 private:
  std::vector<std::string> lines_;
};

}  // namespace detect::train
