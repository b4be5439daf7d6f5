#include "core/train/dense/image_shard.hpp"

#include <cstring>

#include "core/operators/half.hpp"
#include "core/train/warp.hpp"

namespace detect::train::dense {
namespace {

constexpr int kStoredOctaveCount = 8;

/// An image's stored octaves follow each other, each with its luma, Cb and Cr. Returns the bytes before
/// `octave`.
size_t get_octave_offset(Size size, int first_octave, int octave) {
  size_t offset = 0;
  for (int k = 0; k < octave; ++k, size = operators::half_size(size)) {
    if (k >= first_octave) offset += size.area() + 2 * operators::half_size(size).area();
  }
  return offset;
}

size_t count_stored_bytes(Size size, int first_octave) {
  return get_octave_offset(size, first_octave, first_octave + kStoredOctaveCount);
}

}  // namespace

std::vector<IndexRange> ImageShard::partition(std::span<const ImageAnnotations> images, int first_octave,
                                              size_t max_bytes) {
  size_t total = 0;
  for (const ImageAnnotations& image : images) total += count_stored_bytes(image.size, first_octave);
  // Shards get equal numbers of steps, so the last one must not be much smaller than the others.
  const size_t target_bytes = total / divide_up(total, max_bytes);
  std::vector<IndexRange> ranges = {{}};
  size_t bytes = 0;
  for (size_t i = 0; i < images.size(); ++i) {
    const size_t image_bytes = count_stored_bytes(images[i].size, first_octave);
    if (bytes > 0 && (bytes >= target_bytes || bytes + image_bytes > max_bytes)) {
      ranges.push_back({i});
      bytes = 0;
    }
    bytes += image_bytes;
    ++ranges.back().count;
  }
  return ranges;
}

ImageShard::ImageShard(std::span<const ImageAnnotations> images, int first_octave)
    : images_(images), first_octave_(first_octave), offsets_{0} {
  for (const ImageAnnotations& image : images)
    offsets_.push_back(offsets_.back() + count_stored_bytes(image.size, first_octave));
  pixels_ = allocate_pixels(offsets_.back());
}

void ImageShard::load(std::span<const io::LabelledImage> files, ThreadPool& pool) {
  const auto process = [&](size_t index, const io::DecodedImage& decoded) {
    if (decoded.get_planes().has_chroma())
      return store(index, decoded.gray.view(), decoded.cb.view(), decoded.cr.view());
    Image neutral(operators::half_size(decoded.gray.size()));
    std::ranges::fill(neutral.samples(), 128);
    store(index, decoded.gray.view(), neutral.view(), neutral.view());
  };
  read_dataset_images(files, images_, process, pool);
}

void ImageShard::store(size_t index, ImageView luma, ImageView cb, ImageView cr) {
  std::array<ImageView, 3> planes = {luma, cb, cr};
  std::array<Image, 3> octave_planes;
  uint8_t* next = &pixels_[static_cast<ptrdiff_t>(offsets_[index])];
  for (int octave = 0; octave < first_octave_ + kStoredOctaveCount; ++octave) {
    for (size_t i = 0; i < planes.size(); ++i) {
      if (octave > 0) planes[i] = (octave_planes[i] = downsample(planes[i])).view();
      if (octave < first_octave_) continue;
      for (int y = 0; y < planes[i].size.height; ++y)
        next = std::copy_n(planes[i].row(y), planes[i].size.width, next);
    }
  }
}

PlaneView ImageShard::get_view(size_t index, bool is_chroma, int octave, const Affine& crop_to_image) const {
  octave = std::clamp(octave, first_octave_, first_octave_ + kStoredOctaveCount - 1);
  Size luma_size = images_[index].size;
  size_t offset = offsets_[index] + get_octave_offset(luma_size, first_octave_, octave);
  Size size = is_chroma ? operators::half_size(luma_size) : luma_size;
  // The center of the octave's first sample, in samples of the plane's octave 0.
  float origin_x = 0.5F, origin_y = 0.5F;
  for (int k = 0; k < octave; ++k) {
    origin_x += static_cast<float>(operators::half_phase(size.width) << k);
    origin_y += static_cast<float>(operators::half_phase(size.height) << k);
    size = operators::half_size(size);
    luma_size = operators::half_size(luma_size);
  }
  if (is_chroma) offset += luma_size.area();
  const float octave_scale = std::ldexp(1.0F, -octave), scale = is_chroma ? octave_scale / 2 : octave_scale;
  const Affine& map = crop_to_image;
  return {offset,
          size.width,
          size.height,
          {scale * map.xx, scale * map.xy, scale * map.x0 - octave_scale * origin_x,  //
           scale * map.yx, scale * map.yy, scale * map.y0 - octave_scale * origin_y}};
}

}  // namespace detect::train::dense
