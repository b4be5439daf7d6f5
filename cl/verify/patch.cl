// The geometry and the normalization of a verifier's patch. See core/search/patch.cpp.

enum { kMaxPatchSize = 64 };

/// The tap of a patch's first pixel, and the step to the next, in 512ths of a pixel of octave 0. `origin` is
/// that of the octave.
INLINE long2 compute_patch_axis(int center, int box_length, int origin, int patch_size, int context) {
  const long step = (long)box_length * context / patch_size;
  return (long2)(32L * center - 256 - 512L * origin - (patch_size - 1) * step, 2 * step);
}

/// `length` is that of the octave.
INLINE uint get_axis_tap(long2 axis, int index, int octave_index, int length) {
  return clamp((axis.x + index * axis.y) >> (octave_index + 1), 0L, 256L * (length - 1));
}

INLINE int select_patch_octave(int width, int height, int patch_size, int context, int octave_count) {
  const long step_sum = compute_patch_axis(0, width, 0, patch_size, context).y +
                        compute_patch_axis(0, height, 0, patch_size, context).y;
  return clamp(55 - (int)clz(step_sum / 4), 0, octave_count - 1);
}

/// In 1024ths. `deviation_sum` is over the `pixel_count` pixels of the patch's center.
INLINE int compute_patch_gain(int deviation_sum, int pixel_count) {
  return 16 * 1024 * pixel_count / (deviation_sum + 4 * pixel_count);
}

/// Oclgrind clamps a vector correctly only between vectors.
INLINE uint pack_activations(int4 values) {
  return as_uint(convert_uchar4(clamp(values, (int4)0, (int4)127)));
}

INLINE uint normalize_patch_quad(uint luma, int mean, int gain) {
  return pack_activations(((convert_int4(as_uchar4(luma)) - mean) * gain >> 10) + 64);
}
