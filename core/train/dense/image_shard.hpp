// The octaves of consecutive training images, in one pixel buffer.
#pragma once

#include "core/image/image.hpp"
#include "core/train/dense/dataset.hpp"

namespace detect::train::dense {

struct IndexRange {
  size_t first = 0;
  size_t count = 0;
};

class ImageShard {
 public:
  /// Ranges of `images` that each need at most `max_bytes`, or have only one image.
  static std::vector<IndexRange> partition(std::span<const ImageAnnotations> images, int first_octave,
                                           size_t max_bytes);

  /// Allocates the buffer, which has no octaves below `first_octave`. `images` outlive the shard.
  ImageShard(std::span<const ImageAnnotations> images, int first_octave);

  /// Decodes a file for each image.
  void load(std::span<const io::LabelledImage> files, ThreadPool& pool);
  /// Threads may store different images at once. `cb` and `cr` have half the size of `luma`.
  void store(size_t index, ImageView luma, ImageView cb, ImageView cr);

  std::span<const ImageAnnotations> get_images() const { return images_; }
  std::span<const uint8_t> get_pixels() const { return {pixels_.get(), offsets_.back()}; }

  /// The stored octave nearest to `octave`. `crop_to_image` gives positions in the image, whose top-left
  /// corner is (0, 0).
  PlaneView get_view(size_t index, bool is_chroma, int octave, const Affine& crop_to_image) const;

 private:
  std::span<const ImageAnnotations> images_;
  int first_octave_;
  std::vector<size_t> offsets_;  ///< Of each image, and of the end.
  std::shared_ptr<uint8_t[]> pixels_;
};

}  // namespace detect::train::dense
