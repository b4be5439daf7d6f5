#include "cl/train/dense/batch_uploader.hpp"

#include <algorithm>

namespace detect::opencl::training {
namespace {

constexpr int kPendingBatchCount = 4;

size_t compute_batch_bytes(size_t crop_count, size_t object_count, size_t keypoint_count) {
  return sizeof(BatchHeader) + crop_count * sizeof(DeviceCrop) + object_count * sizeof(train::dense::Object) +
         keypoint_count * sizeof(train::dense::Keypoint);
}

size_t compute_max_batch_bytes(const train::dense::TrainingTask& task) {
  const size_t object_count = size_t{train::dense::kMaxObjectsPerCrop} * task.batch_size;
  return compute_batch_bytes(task.batch_size, object_count, object_count * task.loss.keypoint_count);
}

}  // namespace

PixelStore::PixelStore(const Context& context, size_t max_image_bytes)
    : context_(context),
      capacity_(std::min(context.limits().max_buffer_bytes, context.limits().memory_bytes / 2)) {
  const size_t max_buffer_bytes = context.limits().max_buffer_bytes;
  const size_t total_bytes = std::min(2 * max_buffer_bytes, context.limits().memory_bytes / 2);
  if (total_bytes > max_buffer_bytes + max_image_bytes) {
    capacity_ = total_bytes - max_image_bytes;
    second_offset_ = max_buffer_bytes - max_image_bytes;
  }
}

void PixelStore::set_pixels(const DeviceQueue& queue, std::span<const uint8_t> pixels) {
  check_argument(pixels.size() <= capacity_, "{} has room for {} bytes of images, and got {}",
                 context_.device().name, capacity_, pixels.size());
  queue.finish();
  buffers_ = {};
  sizes_[0] = std::min(pixels.size(), context_.limits().max_buffer_bytes);
  sizes_[1] = pixels.size() > sizes_[0] ? pixels.size() - second_offset_ : 0;
  // A driver may stage a whole copy in host memory.
  constexpr size_t kCopyBytes = size_t{256} << 20;
  for (size_t i = 0; i < buffers_.size() && sizes_[i] > 0; ++i) {
    buffers_[i] = context_.make_buffer(sizes_[i], CL_MEM_READ_ONLY);
    for (size_t offset = 0; offset < sizes_[i]; offset += kCopyBytes) {
      queue.enqueueWriteBuffer(buffers_[i], CL_TRUE, offset, std::min(kCopyBytes, sizes_[i] - offset),
                               &pixels[i * second_offset_ + offset]);
    }
  }
}

DeviceCrop PixelStore::locate_crop(const Crop& crop) const {
  uint64_t begin = crop.luma[0].offset, end = 0;
  for (int octave = 0; octave < train::dense::kCropOctaveCount; ++octave) {
    const train::dense::PlaneView &luma = crop.luma[octave], &chroma = crop.chroma[octave];
    begin = std::min({begin, luma.offset, chroma.offset});
    end = std::max({end, luma.offset + uint64_t{1} * luma.width * luma.height,
                    chroma.offset + uint64_t{2} * chroma.width * chroma.height});
  }
  if (end <= sizes_[0]) return {.crop = crop};
  check_argument(
      begin >= second_offset_ && end <= second_offset_ + sizes_[1],
      "an image at bytes {} to {} fits in no pixel buffer of {}; use smaller images or --device cpu", begin,
      end, context_.device().name);
  DeviceCrop located{.crop = crop, .pixel_buffer_index = 1};
  for (train::dense::PlaneView& view : located.crop.luma) view.offset -= second_offset_;
  for (train::dense::PlaneView& view : located.crop.chroma) view.offset -= second_offset_;
  return located;
}

BatchUploader::BatchUploader(const Context& context, const DeviceQueue& queue, const PixelStore& pixels,
                             const train::dense::TrainingTask& task)
    : queue_(queue),
      pixels_(pixels),
      batch_size_(task.batch_size),
      max_bytes_(compute_max_batch_bytes(task)),
      buffer_(context.make_buffer(max_bytes_, CL_MEM_READ_ONLY)) {
  for (int i = 0; i < kPendingBatchCount; ++i) slots_.emplace_back(context, queue).memory.reserve(max_bytes_);
}

void BatchUploader::upload(const train::dense::Batch& batch, const StepRates& rates) {
  const size_t bytes = compute_batch_bytes(batch.crops.size(), batch.objects.size(), batch.keypoints.size());
  check_argument(batch.crops.size() == batch_size_ && bytes <= max_bytes_,
                 "the batch has {} crops in {} bytes, expected {} in at most {}", batch.crops.size(), bytes,
                 batch_size_, max_bytes_);
  Slot& slot = slots_[upload_count_++ % slots_.size()];
  if (slot.copied()) slot.copied.wait();

  uint8_t* next = slot.memory.bytes().data();
  const auto append = [&]<class Item>(std::span<const Item> items) {
    next =
        std::ranges::copy(std::span(reinterpret_cast<const uint8_t*>(items.data()), items.size_bytes()), next)
            .out;
  };
  const BatchHeader header{
      .rates = rates,
      .objects_offset = static_cast<int>(compute_batch_bytes(batch_size_, 0, 0)),
      .keypoints_offset = static_cast<int>(compute_batch_bytes(batch_size_, batch.objects.size(), 0))};
  append(std::span(&header, 1));
  for (const Crop& crop : batch.crops) {
    const DeviceCrop located = pixels_.locate_crop(crop);
    append(std::span(&located, 1));
  }
  append(std::span(batch.objects));
  append(std::span(batch.keypoints));
  queue_.enqueueWriteBuffer(buffer_, CL_FALSE, 0, bytes, slot.memory.bytes().data(), nullptr, &slot.copied);
}

}  // namespace detect::opencl::training
