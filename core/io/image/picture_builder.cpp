#include "core/io/image/picture_builder.hpp"

#include <algorithm>
#include <utility>

#include "core/image/alpha.hpp"
#include "core/image/chroma.hpp"
#include "core/image/gray.hpp"
#include "core/io/image/hdr.hpp"

namespace detect::io::codec {
namespace {

template <class Sample>
void keep_row(Raster<Sample>& image, int y, const Sample* in, int channels) {
  if (image.size().empty()) return;
  Sample* out = image.row(y);
  if (channels != 2) {
    std::copy_n(in, image.width() * channels, out);
    return;
  }
  for (int x = 0; x < image.width(); ++x) {
    std::fill_n(out + 4 * x, 3, in[2 * x]);
    out[4 * x + 3] = in[2 * x + 1];
  }
}

uint8_t rounded_to_8_bits(uint16_t sample) {
  return (sample + 128) / 257;
}

}  // namespace

PictureBuilder::PictureBuilder(PixelLayout layout, size_t scratch, const DecodeOptions& options)
    : layout_(std::move(layout)) {
  const Size size = layout_.size;
  const int channels = kept_channels(layout_.channels);
  const bool keeps_depth = layout_.is_deep && options.keep_color && options.keep_depth;
  const int deep_images =
      (keeps_depth ? 2 : 0) + (layout_.is_deep || layout_.space.is_hdr());  // One is the turned copy.
  const bool has_alpha = channels == 4;
  if (has_alpha) scratch += size.area();
  reserve_memory(options, size, channels, scratch + deep_images * sizeof(uint16_t) * channels * size.area(),
                 layout_.orientation);

  picture_.gray = Image(size, 1, options.allocate_plane);
  if (needs_chroma(options, layout_.channels)) {
    picture_.cb = Image(get_chroma_size(size), 1, options.allocate_plane);
    picture_.cr = Image(get_chroma_size(size), 1, options.allocate_plane);
    row_pair_ = Image({size.width, 2}, layout_.channels);
  }
  if (options.keep_color) picture_.color = Image(size, channels);
  if (has_alpha) stencil_.emplace(size);
  if (keeps_depth) picture_.deep = Image16(size, channels);
  if (layout_.space.is_hdr()) {
    hdr_ = Image16(size, layout_.channels);
  } else if (layout_.is_deep) {
    dim_ = Image16(size, layout_.channels);
  }
  if (options.keep_color && layout_.space.profile_model() == "CMYK") inks_.emplace(layout_.space.profile);
}

void PictureBuilder::put_row(int y, const uint8_t* samples) {
  if (!layout_.space.is_hdr()) return store(y, samples);
  std::transform(samples, samples + row_samples(), hdr_.row(y), [](uint8_t sample) { return sample * 257; });
}

void PictureBuilder::put_row(int y, const uint16_t* samples) {
  if (!dim_.size().empty()) {
    std::copy_n(samples, row_samples(), dim_.row(y));
    dim_row_count_ = y + 1;
    range_.add_row(y, {samples, row_samples()});
    if (range_.uses_full_range()) dim_ = {};
  }
  if (!layout_.space.is_hdr()) return store(y, samples);
  std::copy_n(samples, row_samples(), hdr_.row(y));
}

void PictureBuilder::put_missing_rows(int top) {
  if (top >= layout_.size.height) return;
  store_brightened();
  std::vector<uint16_t> row(row_samples(), 128 * 257);
  if (layout_.channels % 2 == 0) {
    for (size_t alpha = layout_.channels - 1; alpha < row.size(); alpha += layout_.channels)
      row[alpha] = 65535;
  }
  for (int y = top; y < layout_.size.height; ++y) put_row(y, row.data());
}

void PictureBuilder::put_inks(int y, const uint16_t* cmyk) {
  const int width = layout_.size.width;
  const int channels = picture_.color.channels();
  std::vector<uint16_t> rgb(size_t{3} * width);
  inks_->convert(cmyk, rgb.data(), width);
  for (int x = 0; x < width; ++x) {
    const uint16_t* pixel = &rgb[3 * x];
    std::transform(pixel, pixel + 3, picture_.color.row(y) + x * channels, rounded_to_8_bits);
    if (!picture_.deep.size().empty()) std::copy_n(pixel, 3, picture_.deep.row(y) + x * channels);
  }
}

DecodedImage PictureBuilder::finish() {
  store_brightened();
  if (layout_.space.is_hdr()) {
    map_to_srgb(hdr_.view(), layout_.space);
    for (int y = 0; y < hdr_.height(); ++y) store(y, hdr_.row(y));
  } else if (layout_.space.profile_model() != "CMYK") {
    picture_.space = std::move(layout_.space);
  }
  if (stencil_) stencil_->show(picture_.gray);
  if (layout_.is_premultiplied) {
    unpremultiply(picture_.color.view());
    unpremultiply(picture_.deep.view());
  }
  picture_.orientation = layout_.orientation;
  return std::move(picture_);
}

void PictureBuilder::store_brightened() {
  const Image16 dim = std::exchange(dim_, {});
  const std::optional<SampleScale> scale = range_.find_scale();
  if (dim.size().empty() || !scale) return;
  // Unless the image looks black, an 8-bit copy should look as it does.
  const bool brightens_color = scale->looks_black && !wants_inks();
  const int channels = layout_.channels;
  if (channels % 2 == 0) stencil_.emplace(layout_.size);
  for (int y = 0; y < dim_row_count_; ++y) {
    const std::span row(dim.row(y), row_samples());
    std::ranges::transform(row, narrow_row_.begin(),
                           [&](uint16_t sample) { return scale->to_8_bits(sample); });
    for (size_t alpha = channels - 1; channels % 2 == 0 && alpha < row.size(); alpha += channels)
      narrow_row_[alpha] = row[alpha] >> 8;
    brightens_color ? store(y, narrow_row_.data()) : store_planes(y, narrow_row_.data());
  }
}

void PictureBuilder::store(int y, const uint8_t* samples) {
  keep_row(picture_.color, y, samples, layout_.channels);
  store_planes(y, samples);
}

void PictureBuilder::store_planes(int y, const uint8_t* samples) {
  const int width = layout_.size.width;
  to_gray({samples, {width, 1}, 0, layout_.channels}, picture_.gray.view().crop({0, y, width, 1}));
  if (stencil_ && !stencil_->add_row(y, picture_.gray.row(y), samples, layout_.channels)) stencil_.reset();
  if (!row_pair_.size().empty()) store_chroma(y, samples);
}

void PictureBuilder::store_chroma(int y, const uint8_t* samples) {
  std::copy_n(samples, row_samples(), row_pair_.row(y % 2));
  if (y % 2 == 0 && y + 1 < layout_.size.height) return;
  const Rect chroma_row = {0, y / 2, picture_.cb.width(), 1};
  convert_to_chroma(row_pair_.view().crop({0, 0, layout_.size.width, y % 2 + 1}),
                    picture_.cb.view().crop(chroma_row), picture_.cr.view().crop(chroma_row));
}

void PictureBuilder::store(int y, const uint16_t* samples) {
  keep_row(picture_.deep, y, samples, layout_.channels);
  narrow_row_.resize(row_samples());
  const std::span row(samples, row_samples());
  if (layout_.rounds_to_8_bits) {
    std::ranges::transform(row, narrow_row_.begin(), rounded_to_8_bits);
  } else {
    std::ranges::transform(row, narrow_row_.begin(), [](uint16_t sample) { return sample >> 8; });
  }
  store(y, narrow_row_.data());
}

}  // namespace detect::io::codec
