// The verifier of a dense model. A work-group takes one patch at a time through all layers, so that it is one
// launch whose memory does not depend on the number of patches.

enum { kPositionWords = kDenseChannelCount / 4 };

typedef struct {
  uint columns[2][kMaxPatchSize];  ///< Of the luma, and of the chroma.
  uint rows[2][kMaxPatchSize];
  int luma_sum;
  int deviation_sum;
} ColorPatchState;

/// See search::compute_color_patch_taps. Writes the raw luma and the final chroma to `input`.
INLINE void extract_color_patch(const DenseBox* box, ColorVerifierInfo info,
                                __global const DenseSearchInfo* search, __global const uchar* upload,
                                __global const uchar* planes, __local ColorPatchState* state,
                                __global uint* input) {
  const int side = max(box->width, box->height), size = info.patch_size;
  const int octave_index = select_patch_octave(side, side, size, info.context, search->octave_count);
#define OCTAVE(plane) ((__global const Octave*)(upload + search->octaves[plane]))[octave_index]
  const bool has_chroma = search->octaves[1] >= 0;
  FOR_EACH(i, has_chroma ? size + size / 2 : size) {
    const int plane = i >= size, index = i - plane * size, tap_count = size >> plane;
    const Octave octave = OCTAVE(plane);
    const long2 x_axis =
        compute_patch_axis(box->x >> plane, side >> plane, octave.origin_x, tap_count, info.context);
    const long2 y_axis =
        compute_patch_axis(box->y >> plane, side >> plane, octave.origin_y, tap_count, info.context);
    state->columns[plane][index] = get_axis_tap(x_axis, index, octave_index, octave.plane.width);
    state->rows[plane][index] = get_axis_tap(y_axis, index, octave_index, octave.plane.height);
    if (i == 0) state->luma_sum = state->deviation_sum = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  // A word is a row of a block's luma, or its 2x2 samples of one chroma plane.
  const int width = size / kDenseBlockSize;
  FOR_EACH(i, width * width * kPositionWords) {
    const int position = i % (width * width), word = i / (width * width);
    const int column = position % width, row = position / width, is_chroma = word >= 4;
    uint value = kNeutralChroma;
    if (!is_chroma || has_chroma) {
      const Plane plane = OCTAVE(max(word - 3, 0)).plane;
      __global const uchar* pixels = get_pixels(plane, upload, planes);
      const int4 x = is_chroma ? 2 * column + (int4)(0, 1, 0, 1) : 4 * column + (int4)(0, 1, 2, 3);
      const int4 y = is_chroma ? 2 * row + (int4)(0, 0, 1, 1) : (int4)(4 * row + word);
#define SAMPLE(i) sample(pixels, plane.stride, state->columns[is_chroma][x.i], state->rows[is_chroma][y.i])
      const uchar4 samples = (uchar4)(SAMPLE(s0), SAMPLE(s1), SAMPLE(s2), SAMPLE(s3));
#undef SAMPLE
      value = is_chroma ? normalize_chroma_quad(samples) : as_uint(samples);
    }
    input[position * kPositionWords + word] = value;
  }
#undef OCTAVE
  barrier(CLK_GLOBAL_MEM_FENCE);
}

/// The sum of the distances from `base` of the luma in the patch's central quarter.
INLINE int sum_center_distances(__global const uint* input, int size, int base, __local int* total) {
  int sum = 0;
  FOR_EACH(i, size * size / 4) {
    const int x = size / 4 + i % (size / 2), y = size / 4 + i / (size / 2);
    const int position = y / 4 * (size / 4) + x / 4;
    sum += abs(((__global const uchar*)input)[position * kDenseChannelCount + y % 4 * 4 + x % 4] - base);
  }
  atomic_add(total, sum);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return *total;
}

INLINE void normalize_color_patch(int size, __local ColorPatchState* state, __global uint* input) {
  const int count = size * size / 4;
  const int mean = (sum_center_distances(input, size, 0, &state->luma_sum) + count / 2) / count;
  const int gain = compute_patch_gain(sum_center_distances(input, size, mean, &state->deviation_sum), count);
  FOR_EACH(i, count) {
    __global uint* word = input + i / 4 * kPositionWords + i % 4;
    *word = normalize_patch_quad(*word, mean, gain);
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
}

INLINE void run_verifier_layer(ConvShape shape, TensorView input, TensorView output, ConvParameters conv,
                               ConvBuffers buffers) {
  const int item_count = count_conv_items(shape, output);
#pragma unroll 1
  FOR_EACH(item, item_count) run_conv_item(shape, conv, buffers, input, output, item);
  barrier(CLK_GLOBAL_MEM_FENCE);
}

/// The host defines RUN_LAYERS with these, and VERIFIER_INFO. Both may have constants in place of `layers`
/// and `runtime_info`.
#define RUN_LAYER(index, shape, input, output) \
  run_verifier_layer(shape, input, output, layers[index].parameters, buffers);

KERNEL verify_boxes(__global const uchar* restrict upload, int searches, __global int* restrict words,
                    DenseLists lists, __global const uchar* restrict planes, ColorVerifierInfo runtime_info,
                    __global const ColorVerifierLayer* restrict layers,
                    __global const uint4* restrict parameters, __global uchar* all_tensors) {
  __local ColorPatchState state;
  const ColorVerifierInfo info = VERIFIER_INFO;
  __global uchar* tensors = all_tensors + get_group_id(0) * info.tensor_bytes;
  DECLARE_CONV_BUFFERS(parameters, tensors);
  const int count = get_counts(words, lists)->verified_count;
  for (int i = get_group_id(0); i < count; i += get_num_groups(0)) {
    __global DenseBox* result = get_result(words, lists, words[lists.verified_indices + i]);
    const DenseBox box = *result;
    extract_color_patch(&box, info, get_search_info(upload, searches, box.search_index), upload, planes,
                        &state, (__global uint*)tensors);
    normalize_color_patch(info.patch_size, &state, (__global uint*)tensors);
    RUN_LAYERS
    __global int* outputs = get_keypoints(result) + 2 * lists.keypoint_count;
    FOR_EACH(k, info.output_count) outputs[k] = ((__global const int*)(tensors + info.output_offset))[k];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
}
