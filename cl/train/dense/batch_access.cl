// The parts of an uploaded batch; see `BatchHeader`.

#define BATCH_PARAMETER __global const BatchHeader* restrict batch
#define PIXEL_PARAMETERS \
  __global const uchar* restrict first_pixels, __global const uchar* restrict second_pixels
#define GET_PIXELS(crop_index) \
  (get_device_crop(batch, crop_index)->pixel_buffer_index == 0 ? first_pixels : second_pixels)

INLINE __global const DeviceCrop* get_device_crop(BATCH_PARAMETER, int crop_index) {
  return (__global const DeviceCrop*)(batch + 1) + crop_index;
}

INLINE __global const Crop* get_crop(BATCH_PARAMETER, int crop_index) {
  return &get_device_crop(batch, crop_index)->crop;
}

INLINE __global const Object* get_objects(BATCH_PARAMETER, __global const Crop* crop) {
  return (__global const Object*)((__global const uchar*)batch + batch->objects_offset) + crop->first_object;
}

INLINE __global const Keypoint* get_keypoints(BATCH_PARAMETER) {
  return (__global const Keypoint*)((__global const uchar*)batch + batch->keypoints_offset);
}

enum { kInputQuads = kDenseChannelCount / 4, kLumaQuads = kDenseBlockSize };

/// Four channels of a network's input, from their integer values.
INLINE Quad to_input_quad(const int* values) {
  return to_quad((float4)(dequantize_input(values[0]), dequantize_input(values[1]),
                          dequantize_input(values[2]), dequantize_input(values[3])));
}
