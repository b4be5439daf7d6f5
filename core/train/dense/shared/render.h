// The pixels of an augmented crop. See types.h.
#ifndef __OPENCL_VERSION__
#pragma once
#include "core/train/dense/shared/types.h"
namespace detect::train::dense {
#endif

/// The bilinear sample at the crop's position (x, y). The plane's edge pixels repeat.
TRAIN_FUNCTION float sample_plane(TRAIN_GLOBAL const UInt8* plane, TRAIN_GLOBAL const PlaneView* view,
                                  float x, float y) {
  const Affine map = view->from_crop;
  const float u = min(max(map.xx * x + map.xy * y + map.x0, 0.0F), (float)(view->width - 1));
  const float v = min(max(map.yx * x + map.yy * y + map.y0, 0.0F), (float)(view->height - 1));
  const int column = (int)u, row = (int)v;
  const int right = column + 1 < view->width ? 1 : 0, down = row + 1 < view->height ? view->width : 0;
  TRAIN_GLOBAL const UInt8* pixel = plane + row * view->width + column;
  const float upper = pixel[0] + (u - column) * (pixel[right] - pixel[0]);
  const float lower = pixel[down] + (u - column) * (pixel[down + right] - pixel[down]);
  return upper + (v - row) * (lower - upper);
}

TRAIN_FUNCTION float sample_with_blur(TRAIN_GLOBAL const UInt8* plane, TRAIN_GLOBAL const PlaneView* view,
                                      TRAIN_GLOBAL const Crop* crop, float x, float y) {
  if (crop->blur_x == 0 && crop->blur_y == 0) return sample_plane(plane, view, x, y);
  float sum = 0;
  for (int i = -1; i <= 1; ++i) sum += sample_plane(plane, view, x + i * crop->blur_x, y + i * crop->blur_y);
  return sum * (1.0F / 3);
}

/// Blends the occluder over `value`. `channel` is 0 for luma, 1 for Cb and 2 for Cr.
TRAIN_FUNCTION float apply_occluder(TRAIN_GLOBAL const Occluder* occluder, int channel, float x, float y,
                                    float value) {
  const Affine map = occluder->from_crop;
  const float u = map.xx * x + map.xy * y + map.x0, v = map.yx * x + map.yy * y + map.y0;
  if (fabs(u) >= 1 || fabs(v) >= 1) return value;
  const float coverage = min(max(8 * (1 - u * u - v * v + occluder->squareness * u * u * v * v), 0.0F), 1.0F);
  const float phase = 2 * v + 0.5F * u * u + 4;
  const float stripe = occluder->stripe_amplitude * (phase - (int)phase - 0.5F);
  const float color = channel == 0
                          ? occluder->luma * (1 - 0.2F * u * u) + occluder->transparency * value + stripe
                      : channel == 1 ? occluder->cb
                                     : occluder->cr;
  return value + coverage * (color - value);
}

/// Sample (column, row) of one octave of a crop, from 0 to 255. `channel` is 0 for luma, 1 for Cb and 2 for
/// Cr; the last two have half as many samples each way. The indices may be outside the crop.
TRAIN_FUNCTION int render_sample(TRAIN_GLOBAL const UInt8* pixels, TRAIN_GLOBAL const Crop* crop, int channel,
                                 int octave, int column, int row) {
  const float step = (float)((channel == 0 ? 1 : 2) << octave);
  const float x = min(max((column + 0.5F) * step, crop->left + 0.5F), crop->right - 0.5F);
  const float y = min(max((row + 0.5F) * step, crop->top + 0.5F), crop->bottom - 0.5F);
  TRAIN_GLOBAL const PlaneView* view = channel == 0 ? &crop->luma[octave] : &crop->chroma[octave];
  TRAIN_GLOBAL const UInt8* plane = pixels + view->offset + (channel == 2 ? view->width * view->height : 0);
  float value = sample_with_blur(plane, view, crop, x, y);
  for (int i = 0; i < crop->occluder_count; ++i)
    value = apply_occluder(&crop->occluders[i], channel, x, y, value);
  if (channel == 0) {
    value += crop->tone_curve * value * (1 - value * (1.0F / 255));
    value *= crop->gain + crop->gain_per_column * x;
    if (crop->noise_amplitude > 0)
      value += crop->noise_amplitude / step * draw_noise(crop->seed, (UInt32)((int)y * 4096 + (int)x));
  } else {
    value = 128 + (value - 128) * crop->chroma_gain + (channel == 1 ? crop->cb_offset : crop->cr_offset);
  }
  return (int)min(max(value + 0.5F, 0.0F), 255.0F);
}

#ifndef __OPENCL_VERSION__
}  // namespace detect::train::dense
#endif
