#include "core/image/image.hpp"

#include <algorithm>

namespace detect::inline image {

std::shared_ptr<uint8_t[]> allocate_pixels(size_t bytes) {
  return std::make_unique_for_overwrite<uint8_t[]>(bytes);
}

template <class Sample>
Raster<Sample>::Raster(Size size, int channels, const Allocate& allocate)
    : size_(size), channels_(channels), pixels_(allocate(byte_count())) {}

template <class Sample>
Raster<Sample> Raster<Sample>::copy_of(View<const Sample> source, const Allocate& allocate) {
  Raster copy(source.size, source.channels, allocate);
  for (int y = 0; y < copy.height(); ++y) std::copy_n(source.row(y), copy.stride(), copy.row(y));
  return copy;
}

template <class Sample>
bool Raster<Sample>::operator==(const Raster& other) const {
  return size_ == other.size_ && channels_ == other.channels_ && std::ranges::equal(bytes(), other.bytes());
}

template class Raster<uint8_t>;
template class Raster<uint16_t>;
template class Raster<float>;

}  // namespace detect::inline image
