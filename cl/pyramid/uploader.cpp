// A driver accepts pageable memory, but NVIDIA's copies it on a thread of its own, which stalls for
// milliseconds while all cores are decoding. So this file stages it in pinned memory.
#include "cl/pyramid/uploader.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "cl/runtime/uncached_copier.hpp"

namespace detect::opencl {
namespace {

/// Stages bytes in pinned memory and uploads them in chunks, so that the device reads one while the host
/// copies the next. One core copies far more slowly than a device reads, so idle threads help.
class Stager {
 public:
  Stager(TimedQueue& queue, const cl::Buffer& target, uint8_t* staging, const Tuning& tuning,
         ThreadPool& pool)
      : queue_(queue), target_(target), chunk_(staging), tuning_(tuning), pool_(pool) {}

  /// Offsets must ascend, with at most padding between those of one chunk. `bytes` are read by the next
  /// `flush` at the latest.
  void add(size_t target_offset, std::span<const uint8_t> bytes) {
    // Short enough that a thread that starts late does not delay the chunk.
    constexpr size_t kMaxCopyBytes = 64 << 10;
    for (size_t copied_bytes = 0; copied_bytes < bytes.size(); copied_bytes += kMaxCopyBytes) {
      if (chunk_size_ == 0) chunk_offset_ = target_offset + copied_bytes;
      const size_t offset = target_offset + copied_bytes - chunk_offset_;
      const size_t count = std::min(kMaxCopyBytes, bytes.size() - copied_bytes);
      copies_.push_back({bytes.subspan(copied_bytes, count), chunk_ + offset});
      chunk_size_ = offset + count;
      if (chunk_size_ >= tuning_.staging_chunk_bytes) flush();
    }
  }

  void flush() {
    if (chunk_size_ == 0) return;
    std::atomic<size_t> next = 0;
    pool_.share(chunk_size_ / tuning_.min_bytes_per_thread, [&] {
      const UncachedCopier copier;
      for (size_t i = next++; i < copies_.size(); i = next++)
        copier.copy(copies_[i].source, copies_[i].target);
    });
    copies_.clear();
    queue_.write(target_, chunk_offset_, chunk_size_, chunk_);
    queue_.get().flush();
    chunk_ += std::exchange(chunk_size_, 0);
  }

 private:
  struct Copy {
    std::span<const uint8_t> source;
    uint8_t* target;
  };

  TimedQueue& queue_;
  const cl::Buffer& target_;
  uint8_t* chunk_;
  const Tuning& tuning_;
  ThreadPool& pool_;
  std::vector<Copy> copies_;
  size_t chunk_offset_ = 0;
  size_t chunk_size_ = 0;
};

}  // namespace

void Uploader::upload(const PyramidLayout& pyramid, bool uploads_tables) {
  const std::span planes = pyramid.uploaded_planes;
  size_t staged_bytes = pyramid.tables.get_upload_size();
  for (const auto& [plane, offset] : planes)
    staged_bytes -= is_uploaded_directly(plane) ? plane.size.area() : 0;
  upload_.reserve(pyramid.tables.get_upload_size());
  Stager stager(queue_, upload_.get(), staging_.reserve(staged_bytes), tuning_, pool_);
  for (const auto& [plane, offset] : planes) {
    const size_t width = plane.size.width;
    const size_t byte_count = plane.size.area();
    if (is_uploaded_directly(plane)) {
      stager.flush();
      queue_.write(upload_.get(), offset, byte_count, plane.data);
    } else if (plane.stride == plane.size.width) {
      stager.add(offset, {plane.data, byte_count});
    } else {
      for (int y = 0; y < plane.size.height; ++y) stager.add(offset + y * width, {plane.row(y), width});
    }
  }
  if (uploads_tables) stager.add(pyramid.tables.offset, pyramid.tables.bytes);
  stager.flush();
}

bool Uploader::is_uploaded_directly(ImageView plane) const {
  const size_t byte_count = plane.size.area();
  return plane.stride == plane.size.width &&
         (byte_count > tuning_.max_pinned_bytes ||
          (byte_count >= tuning_.min_pinned_bytes && pinned_.contains(plane.data)));
}

}  // namespace detect::opencl
