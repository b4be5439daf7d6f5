// Crops of faces whose five landmarks lie on a fixed template.
#pragma once

#include <span>

#include "core/image/image.hpp"
#include "core/postprocess/detection.hpp"

namespace detect::render {

inline constexpr size_t kAlignmentLandmarkCount = 5;
inline constexpr Size kDefaultAlignedSize = {112, 112};

/// Maps the index (u, v) of a crop's pixel to the image's (a * u - b * v + x, b * u + a * v + y).
struct Alignment {
  Size size;  ///< Of the crop.
  double a = 1, b = 0, x = 0, y = 0;

  PointF to_image(double u, double v) const { return {a * u - b * v + x, b * u + a * v + y}; }
};

/// The least-squares similarity from the landmarks of `face` to ArcFace's template. The template's square is
/// the largest in the center of the crop, less `pad_percent` of its side all around. Throws `bad_region`
/// unless the face has five landmarks that span a pixel.
Alignment fit_alignment(const postprocess::Detection& face, double pad_percent, Size size);

/// Samples bilinearly, after a low-pass filter if the face is reduced. Outside the image, all samples are 0.
Image crop_aligned(ImageView image, const Alignment& alignment);
Image16 crop_aligned(ImageView16 image, const Alignment& alignment);

}  // namespace detect::render
