#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "core/geometry/geometry.hpp"

namespace detect::inline image {

/// Borrowed pixels, row by row, with their channels interleaved.
template <class Sample>
struct View {
  Sample* data = nullptr;
  Size size;
  ptrdiff_t stride = 0;  ///< In samples, from one row to the next.
  int channels = 1;

  Sample* row(int y) const { return data + y * stride; }
  View crop(const Rect& part) const {
    return {row(part.y) + part.x * channels, part.size(), stride, channels};
  }
  operator View<const Sample>() const { return {data, size, stride, channels}; }
  /// The same place in memory, not merely the same pixels.
  bool operator==(const View&) const = default;
};

using ImageView = View<const uint8_t>;

/// Ordinary memory, with undefined content.
std::shared_ptr<uint8_t[]> allocate_pixels(size_t bytes);
using Allocate = std::function<std::shared_ptr<uint8_t[]>(size_t bytes)>;

/// An image that owns its pixels: gray, RGB or RGBA, with no gaps between rows.
template <class Sample>
class Raster {
 public:
  Raster() = default;
  /// The pixels start undefined.
  explicit Raster(Size size, int channels = 1, const Allocate& allocate = allocate_pixels);
  static Raster copy_of(View<const Sample> source, const Allocate& allocate = allocate_pixels);
  Raster(Raster&&) noexcept = default;
  Raster& operator=(Raster&&) noexcept = default;

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  int channels() const { return channels_; }

  View<Sample> view() { return {data(), size_, stride(), channels_}; }
  View<const Sample> view() const { return {data(), size_, stride(), channels_}; }
  Sample* row(int y) { return view().row(y); }
  const Sample* row(int y) const { return view().row(y); }
  std::span<Sample> samples() { return {data(), sample_count()}; }
  std::span<const Sample> samples() const { return {data(), sample_count()}; }
  std::span<uint8_t> bytes() { return {pixels_.get(), byte_count()}; }
  std::span<const uint8_t> bytes() const { return {pixels_.get(), byte_count()}; }

  bool operator==(const Raster& other) const;

 private:
  Sample* data() const { return reinterpret_cast<Sample*>(pixels_.get()); }
  ptrdiff_t stride() const { return ptrdiff_t{size_.width} * channels_; }
  size_t sample_count() const { return size_.area() * channels_; }
  size_t byte_count() const { return sample_count() * sizeof(Sample); }

  Size size_;
  int channels_ = 1;
  std::shared_ptr<uint8_t[]> pixels_;
};

using Image = Raster<uint8_t>;
/// With 16 bits a sample.
using Image16 = Raster<uint16_t>;
using ImageView16 = View<const uint16_t>;

/// The sample that is white, or opaque.
template <class Sample>
constexpr uint32_t full_scale = (1U << 8 * sizeof(Sample)) - 1;

}  // namespace detect::inline image
