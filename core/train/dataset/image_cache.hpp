#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/thread_pool.hpp"
#include "core/io/annotations/placing.hpp"
#include "core/io/image/decode.hpp"
#include "core/train/dataset/synthesis.hpp"

namespace detect::train {

/// Callbacks of `read_images`. They receive the image's index in the list.
struct ImageCallbacks {
  /// Called from any thread. An `Error` that it throws is reported as that image's failure.
  std::function<void(size_t, io::DecodedImage&)> process;
  /// Called in order, for each image that has not failed.
  std::function<void(size_t, io::DecodedImage&)> consume = [](size_t, io::DecodedImage&) {};
  /// Called for each image that failed. The message names the file.
  std::function<void(const Error&)> on_failure = [](const Error& error) { throw error; };
};

/// Decodes one frame of each file in parallel.
void read_images(std::span<const io::LabelledImage> images, const io::DecodeOptions& options,
                 const ImageCallbacks& callbacks, ThreadPool& pool);

/// The boxes of an image, clipped to its bounds, without the pixels. Throws `bad_region`.
AnnotatedImage get_clipped_annotations(const io::LabelledImage& image, const io::DecodedImage& decoded,
                                       io::BadBoxes* bad_boxes = nullptr);

/// Images that are read repeatedly. The first `max_bytes` stay in memory, and the rest are decoded on demand.
class ImageCache {
 public:
  ImageCache(ThreadPool& pool, size_t max_bytes) : pool_(&pool), free_bytes_(max_bytes) {}

  void add(io::LabelledImage image, AnnotatedImage annotated);

  size_t size() const { return images_.size(); }
  const std::string& file(size_t index) const { return images_[index].file; }
  Size get_image_size(size_t index) const { return sizes_[index]; }
  std::vector<size_t> get_indices() const;
  /// The indices of the images that have no boxes.
  const std::vector<size_t>& background_indices() const { return background_indices_; }

  /// Calls `visit(k, image)` with image `indices[k]` for each k, in any order and from any thread.
  void read(std::span<const size_t> indices,
            const std::function<void(size_t, const AnnotatedImage&)>& visit) const;

 private:
  ThreadPool* pool_;
  size_t free_bytes_;
  std::vector<io::LabelledImage> images_;
  std::vector<Size> sizes_;
  std::vector<size_t> background_indices_;
  std::vector<AnnotatedImage> cached_;
};

}  // namespace detect::train
