#pragma once

#include <cstdint>

#include "core/image/image.hpp"

namespace detect::inline image {

/// The planes that a model reads.
enum class InputSpec : uint8_t { luma, luma_chroma };

/// The borrowed planes of an image to detect in, in JPEG's full range.
struct InputImage {
  /// A gray image is an input too, so the conversion is implicit.
  InputImage(ImageView luma_plane = {}, ImageView cb_plane = {}, ImageView cr_plane = {})
      : luma(luma_plane), cb(cb_plane), cr(cr_plane) {}

  InputImage(View<uint8_t> luma_plane) : luma(luma_plane) {}

  ImageView luma;
  // At half the width and height, rounded up. They are empty for a gray image.
  ImageView cb;
  ImageView cr;

  Size size() const { return luma.size; }
  bool has_chroma() const { return cb.data != nullptr; }

  /// At an odd `region.x` or `region.y`, the chroma starts one pixel before the luma.
  InputImage crop(const Rect& region) const {
    if (!has_chroma()) return luma.crop(region);
    const Rect half = {region.x / 2, region.y / 2, divide_up(region.width, 2), divide_up(region.height, 2)};
    return {luma.crop(region), cb.crop(half), cr.crop(half)};
  }

  /// Compares addresses, as `View` does.
  bool operator==(const InputImage&) const = default;
};

}  // namespace detect::inline image
