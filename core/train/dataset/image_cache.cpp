#include "core/train/dataset/image_cache.hpp"

#include <algorithm>
#include <format>
#include <limits>
#include <numeric>

#include "core/pipeline/pipeline.hpp"

namespace detect::train {
namespace {

io::Input make_frame_input(const io::LabelledImage& image) {
  const int64_t frame = image.frame.value_or(0);
  io::Input input = {.file = image.file, .done = {{frame + 1, std::numeric_limits<int64_t>::max()}}};
  if (frame > 0) input.done.insert(input.done.begin(), {0, frame});
  return input;
}

std::vector<BoxF> clip_boxes(std::vector<BoxF> boxes, Size image) {
  for (BoxF& box : boxes) {
    const Point start = {std::max(box.x, 0.0), std::max(box.y, 0.0)};
    box = {start.x, start.y, std::min<double>(box.right(), image.width) - start.x,
           std::min<double>(box.bottom(), image.height) - start.y};
  }
  std::erase_if(boxes, [](const BoxF& box) { return box.empty(); });
  return boxes;
}

}  // namespace

void read_images(std::span<const io::LabelledImage> images, const io::DecodeOptions& options,
                 const ImageCallbacks& callbacks, ThreadPool& pool) {
  const auto report = [&](size_t index, const Error& error) {
    callbacks.on_failure(Error(error.code(), std::format("{}: {}", images[index].file, error.what())));
  };
  std::vector<bool> was_read(images.size());
  const pipeline::Stages stages = {
      .list =
          [&](const auto& take) {
            for (const io::LabelledImage& image : images) {
              if (!take(make_frame_input(image))) return;
            }
          },
      .finish = [&](pipeline::Frame& frame) { callbacks.process(frame.input_index, frame.image.value()); },
      .write =
          [&](pipeline::Frame& frame) {
            was_read[frame.input_index] = true;
            frame.record.error ? report(frame.input_index, *frame.record.error)
                               : callbacks.consume(frame.input_index, frame.image.value());
            return true;
          }};
  pipeline::run_pipeline(stages, {.decode = options, .memory_budget = size_t{384} << 20, .keep_pixels = true},
                         pool);
  for (size_t index = 0; index < images.size(); ++index) {
    if (!was_read[index])
      report(index, Error(ErrorCode::unreadable,
                          std::format("it has no frame {}", images[index].frame.value_or(0))));
  }
}

AnnotatedImage get_clipped_annotations(const io::LabelledImage& image, const io::DecodedImage& decoded,
                                       io::BadBoxes* bad_boxes) {
  const Size size = decoded.gray.size();
  io::PlacedBoxes placed = io::place_boxes(image, size, decoded.orientation);
  if (bad_boxes) *bad_boxes += placed.bad;
  return {{}, clip_boxes(std::move(placed.objects), size), clip_boxes(std::move(placed.ignored), size)};
}

void ImageCache::add(io::LabelledImage image, AnnotatedImage annotated) {
  if (annotated.is_background()) background_indices_.push_back(size());
  const size_t bytes = sizes_.emplace_back(annotated.gray.size()).area();
  if (cached_.size() == size() && bytes <= free_bytes_) {
    free_bytes_ -= bytes;
    cached_.push_back(std::move(annotated));
  }
  images_.push_back(std::move(image));
}

std::vector<size_t> ImageCache::get_indices() const {
  std::vector<size_t> indices(size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

void ImageCache::read(std::span<const size_t> indices,
                      const std::function<void(size_t, const AnnotatedImage&)>& visit) const {
  std::vector<size_t> in_memory;
  std::vector<size_t> on_disk;
  std::vector<io::LabelledImage> images;
  for (size_t k = 0; k < indices.size(); ++k) {
    (indices[k] < cached_.size() ? in_memory : on_disk).push_back(k);
    if (indices[k] >= cached_.size()) images.push_back(images_[indices[k]]);
  }
  pool_->parallel_for(in_memory.size(),
                      [&](size_t i) { visit(in_memory[i], cached_[indices[in_memory[i]]]); });
  if (images.empty()) return;

  const auto process = [&](size_t i, io::DecodedImage& decoded) {
    AnnotatedImage annotated = get_clipped_annotations(images[i], decoded);
    annotated.gray = std::move(decoded.gray);
    visit(on_disk[i], annotated);
  };
  read_images(images, {}, {process}, *pool_);
}

}  // namespace detect::train
