// The structures that the host and the kernels of dense training share. Each header in this directory is both
// C++ and OpenCL C. A kernel's source takes this one first, and loss.h before patch.h.
#ifdef __OPENCL_VERSION__
#define TRAIN_FUNCTION static inline __attribute__((always_inline))
#define TRAIN_GLOBAL __global
#define TRAIN_STRUCT(name)  \
  typedef struct name name; \
  struct name
typedef uchar UInt8;
typedef uint UInt32;
typedef ulong UInt64;
#else
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#define TRAIN_FUNCTION inline
#define TRAIN_GLOBAL
#define TRAIN_STRUCT(name) struct name
namespace detect::train::dense {
using std::clamp, std::max, std::min;
using std::exp, std::exp2, std::fabs, std::floor, std::log, std::log2, std::sqrt;
using UInt8 = uint8_t;
using UInt32 = uint32_t;
using UInt64 = uint64_t;
#endif

enum {
  kCropOctaveCount = 3,
  kMaxOccluderCount = 4,
  kBoxChannelCount =
      4,  ///< A head's channels are the box, a logit for each class, and x and y for each keypoint.
  kPatchesPerCrop = 6,
  kPatchSize = 64,
  kPatchContext = 2,  ///< A patch's extent over the longer side of its box.
};

/// A center and a size, in pixels of a crop, whose top-left corner is (0, 0).
TRAIN_STRUCT(CenterBox) {
  float x, y, width, height;
};

/// Maps (x, y) to (xx * x + xy * y + x0, yx * x + yy * y + y0).
TRAIN_STRUCT(Affine) {
  float xx, xy, x0, yx, yy, y0;
};

/// A plane of one octave in the pixel buffer. Its rows have no gaps, and a Cr plane follows each Cb plane.
TRAIN_STRUCT(PlaneView) {
  UInt64 offset;
  int width, height;
  Affine from_crop;  ///< To the plane's pixel indices.
};

/// A rounded shape of nearly one color that is drawn over a crop.
TRAIN_STRUCT(Occluder) {
  Affine from_crop;  ///< To coordinates in which the shape spans -1 to 1.
  float squareness;  ///< 0 is an ellipse, and 1 a rectangle.
  float luma, cb, cr;
  float transparency;  ///< The fraction of the image's luma that is added, as shading.
  float stripe_amplitude;
};

/// All that is needed to render one augmented square of an image.
TRAIN_STRUCT(Crop) {
  /// The sources of the crop's own octaves. The dense network reads octave 0, and patches read all.
  PlaneView luma[kCropOctaveCount], chroma[kCropOctaveCount];
  float left, top, right, bottom;  ///< The pixels at these edges repeat outward.
  float blur_x, blur_y;            ///< Half the extent of the motion blur.
  float gain, gain_per_column;
  float tone_curve;  ///< From -1 to 1. Positive values brighten the midtones.
  float chroma_gain, cb_offset, cr_offset;
  float noise_amplitude;
  UInt32 seed;
  int first_object, object_count;  ///< In `Batch::objects`.
  int occluder_count, padding;
  Occluder occluders[kMaxOccluderCount];
};

TRAIN_STRUCT(Object) {
  CenterBox box;
  int class_index;     ///< -1 for a region that is neither a positive nor a negative.
  int first_keypoint;  ///< In `Batch::keypoints`, or -1 if it has none.
};

TRAIN_STRUCT(Keypoint) {
  float x, y;
  float weight;  ///< 0 if it is not labeled, otherwise 1.
};

TRAIN_STRUCT(LossConfig) {
  int class_count, keypoint_count;
  float keypoint_weight;
};

/// One output tensor of the dense network.
TRAIN_STRUCT(HeadConfig) {
  int tensor;
  int stride;
  float min_size, max_size;  ///< Of the objects that it learns: the square root of the area.
};

/// The schedule's values at one step.
TRAIN_STRUCT(StepRates) {
  float muon_rate, adam_rate;
  float weight_decay;  ///< The fraction by which Muon's weights move toward the identity, or toward 0.
  float first_moment_correction, second_moment_correction;  ///< Adam's 1 / (1 - beta^t).
};

/// 32 random bits for each pair of `seed` and `index`.
TRAIN_FUNCTION UInt32 hash_index(UInt32 seed, UInt32 index) {
  UInt32 bits = (seed + index) * 0x9e3779b1U;
  bits = (bits ^ bits >> 15 ^ seed) * 0x85ebca6bU;
  bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
  return bits ^ bits >> 16;
}

/// A random value with a triangular distribution, a mean of 0 and a standard deviation of 1.
TRAIN_FUNCTION float draw_noise(UInt32 seed, UInt32 index) {
  const UInt32 bits = hash_index(seed, index);
  return (float)((int)(bits >> 16) - (int)(bits & 0xffff)) * (2.449F / 65536);
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::train::dense
#endif
