#include "core/io/image/jpeg/jpeg_planes.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/image/chroma.hpp"
#include "core/io/image/ycbcr.hpp"

namespace detect::io::codec {
namespace {

/// The buffer for one component's share of a row of MCUs.
struct ComponentStrip {
  ComponentStrip(const jpeg_decompress_struct& jpeg, const jpeg_component_info& component)
      : subsampling{jpeg.max_h_samp_factor / component.h_samp_factor,
                    jpeg.max_v_samp_factor / component.v_samp_factor},
        plane_size{static_cast<int>(component.downsampled_width),
                   static_cast<int>(component.downsampled_height)},
        blocks({static_cast<int>(component.width_in_blocks) * DCTSIZE, component.v_samp_factor * DCTSIZE}) {
    for (int y = 0; y < blocks.height(); ++y) rows.push_back(blocks.row(y));
  }

  /// The part of the plane in the strip at `strip_index`.
  Rect get_region(int strip_index) const {
    return intersect({0, strip_index * blocks.height(), plane_size.width, blocks.height()},
                     whole(plane_size));
  }

  /// Without the padding to whole blocks.
  ImageView get_samples(int strip_index) const {
    return blocks.view().crop(whole(get_region(strip_index).size()));
  }

  void copy_to(Image& plane, int strip_index) const {
    const Rect region = get_region(strip_index);
    for (int y = 0; y < region.height; ++y) std::copy_n(blocks.row(y), region.width, plane.row(region.y + y));
  }

  Size subsampling;
  Size plane_size;
  Image blocks;
  std::vector<uint8_t*> rows;
};

/// Row `y` of `plane` at full resolution, equal to libjpeg's default upsampling. That is a triangle filter
/// for factors of up to 2, unless a halved plane is at most 2 samples wide, and replication otherwise.
void upsample_row(const Image& plane, Size subsampling, int y, int width, uint8_t* __restrict output) {
  const auto [factor_x, factor_y] = subsampling;
  const uint8_t* nearer = plane.row(y / factor_y);
  if (factor_x > 2 || factor_y > 2 || (factor_x == 2 && plane.width() <= 2)) {
    for (int x = 0; x < width; ++x) output[x] = nearer[x / factor_x];
    return;
  }
  const uint8_t* farther =
      factor_y == 1 ? nearer : plane.row(std::clamp(y / 2 + (y % 2 == 0 ? -1 : 1), 0, plane.height() - 1));
  const auto blend_rows = [&](int x) { return 3 * nearer[x] + farther[x]; };
  // The rounding bias alternates, so that it cancels out.
  if (factor_x == 1) {
    for (int x = 0; x < width; ++x) output[x] = (blend_rows(x) + 1 + y % 2) >> 2;
    return;
  }
  const std::array bias = factor_y == 2 ? std::array{8, 7} : std::array{4, 8};
  const auto interpolate = [&](int index, int neighbor, int parity) {
    return (3 * blend_rows(index) + blend_rows(neighbor) + bias[parity]) >> 4;
  };
  const int last = plane.width() - 1;
  output[0] = interpolate(0, 0, 0);
  for (int i = 0; i < last; ++i) {
    output[2 * i + 1] = interpolate(i, i + 1, 1);
    output[2 * i + 2] = interpolate(i + 1, i, 0);
  }
  if (width % 2 == 0) output[width - 1] = interpolate(last, last, 1);
}

}  // namespace

bool has_regular_planes(const jpeg_decompress_struct& jpeg) {
  if (jpeg.num_components != 3 || jpeg.jpeg_color_space != JCS_YCbCr) return false;
  const jpeg_component_info& luma = jpeg.comp_info[0];
  return std::ranges::all_of(std::span(jpeg.comp_info, 3), [&](const jpeg_component_info& component) {
    return luma.h_samp_factor % component.h_samp_factor == 0 &&
           luma.v_samp_factor % component.v_samp_factor == 0;
  });
}

void read_jpeg_planes(jpeg_decompress_struct& jpeg, DecodedImage& image) {
  std::array<ComponentStrip, 3> strips = {
      {{jpeg, jpeg.comp_info[0]}, {jpeg, jpeg.comp_info[1]}, {jpeg, jpeg.comp_info[2]}}};
  auto& [luma, cb, cr] = strips;
  std::array buffers = {luma.rows.data(), cb.rows.data(), cr.rows.data()};
  const bool keeps_color = !image.color.size().empty();
  Image stored_cb = keeps_color ? Image(cb.plane_size) : Image();
  Image stored_cr = keeps_color ? Image(cr.plane_size) : Image();

  const int strip_height = luma.blocks.height();
  for (int index = 0; index < divide_up(image.gray.height(), strip_height); ++index) {
    jpeg_read_raw_data(&jpeg, buffers.data(), strip_height);
    luma.copy_to(image.gray, index);
    const Size size = get_chroma_size(luma.get_region(index).size());
    const Rect region = {0, index * strip_height / 2, size.width, size.height};
    resample_chroma(cb.get_samples(index), cb.subsampling, image.cb.view().crop(region));
    resample_chroma(cr.get_samples(index), cr.subsampling, image.cr.view().crop(region));
    if (!keeps_color) continue;
    cb.copy_to(stored_cb, index);
    cr.copy_to(stored_cr, index);
  }

  const int width = image.color.width();
  std::vector<uint8_t> cb_row(width);
  std::vector<uint8_t> cr_row(width);
  for (int y = 0; y < image.color.height(); ++y) {
    upsample_row(stored_cb, cb.subsampling, y, width, cb_row.data());
    upsample_row(stored_cr, cr.subsampling, y, width, cr_row.data());
    const uint8_t* luma_row = image.gray.row(y);
    uint8_t* rgb = image.color.row(y);
    for (int x = 0; x < width; ++x) full_range.to_rgb(luma_row[x], cb_row[x], cr_row[x], rgb + 3 * x);
  }
}

}  // namespace detect::io::codec
