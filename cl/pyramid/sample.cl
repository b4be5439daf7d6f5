// Reads the planes of a submission.

INLINE __global const uchar* get_pixels(Plane plane, __global const uchar* upload,
                                        __global const uchar* computed_planes) {
  return (plane.is_uploaded ? upload : computed_planes) + plane.offset;
}

/// See search::sample; `x` and `y` are in 256ths of a pixel.
INLINE uchar sample(__global const uchar* pixels, int stride, uint x, uint y) {
  __global const uchar* above = pixels + (y >> 8) * stride;
  __global const uchar* below = pixels + ((y + 255) >> 8) * stride;
  const uint left = x >> 8, right = (x + 255) >> 8;
  const uint top = (256 - (x & 255)) * above[left] + (x & 255) * above[right];
  const uint bottom = (256 - (x & 255)) * below[left] + (x & 255) * below[right];
  return ((256 - (y & 255)) * top + (y & 255) * bottom + 32768) >> 16;
}
