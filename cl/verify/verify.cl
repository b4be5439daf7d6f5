// One stage of a cascade's verifier, on a list of candidates. See core/search/patch.cpp and verify.cpp.

/// The byte offset in the input tensor of a patch's pixel.
INLINE int get_input_offset(int x, int y, int size) {
  return (y & ~1) * size + (x & ~1) * 2 + (y & 1) * 2 + (x & 1);
}

typedef struct {
  uint columns[kMaxPatchSize];
  uint rows[kMaxPatchSize];
  int sum;
  int deviation_sum;
} PatchState;

INLINE void extract_patch(const Candidate* candidate, NetworkInfo network, __global const VerifiedScan* scan,
                          __global const uchar* upload, __global const uchar* planes,
                          __local PatchState* state, ACTIVATIONS uint* input) {
  const int size = network.patch_size, context = network.context;
  const int octave_index =
      select_patch_octave(candidate->width, candidate->height, size, context, scan->octave_count);
  __global const Octave* octave = get_octaves(upload, scan) + octave_index;
  const Plane plane = octave->plane;
  FOR_EACH(i, network.patch_size) {
    state->columns[i] =
        get_axis_tap(compute_patch_axis(candidate->x, candidate->width, octave->origin_x, size, context), i,
                     octave_index, plane.width);
    state->rows[i] =
        get_axis_tap(compute_patch_axis(candidate->y, candidate->height, octave->origin_y, size, context), i,
                     octave_index, plane.height);
    if (i == 0) state->sum = state->deviation_sum = 0;
  }
  barrier(ACTIVATIONS_FENCE);

  __global const uchar* pixels = get_pixels(plane, upload, planes);
  const int width = size / 2;
  FOR_EACH(i, width * width) {
    const uint2 x = vload2(i % width, state->columns), y = vload2(i / width, state->rows);
    input[i] =
        as_uint((uchar4)(sample(pixels, plane.stride, x.s0, y.s0), sample(pixels, plane.stride, x.s1, y.s0),
                         sample(pixels, plane.stride, x.s0, y.s1), sample(pixels, plane.stride, x.s1, y.s1)));
  }
  barrier(ACTIVATIONS_FENCE);
}

/// The sum of the distances from `base` of the pixels in the patch's central quarter.
INLINE int sum_center_distances(ACTIVATIONS const uint* input, int size, int base, __local int* total) {
  const int length = size / 2;
  int sum = 0;
  FOR_EACH(i, length * length) {
    sum += abs(((ACTIVATIONS const uchar*)
                    input)[get_input_offset(size / 4 + i % length, size / 4 + i / length, size)] -
               base);
  }
  atomic_add(total, sum);
  barrier(ACTIVATIONS_FENCE);
  return *total;
}

INLINE void normalize_patch(int size, __local PatchState* state, ACTIVATIONS uint* input) {
  const int count = size * size / 4;
  const int mean = (sum_center_distances(input, size, 0, &state->sum) + count / 2) / count;
  const int gain = compute_patch_gain(sum_center_distances(input, size, mean, &state->deviation_sum), count);
  FOR_EACH(i, count) input[i] = normalize_patch_quad(input[i], mean, gain);
  barrier(ACTIVATIONS_FENCE);
}

INLINE int compute_box_delta(int length, uint output) {
  return (long)length * clamp((int)output, -1024, 1024) / 2048;
}

/// Layers write the two buffers alternately.
INLINE void run_layer_at(int index, LayerInfo layer, NetworkInfo network, __global const int4* rows,
                         ACTIVATIONS uint* first, ACTIVATIONS uint* second) {
  const bool is_last = index == network.layer_count - 1;
  ACTIVATIONS uint *in = index % 2 == 0 ? first : second, *out = index % 2 == 0 ? second : first;
#ifdef HAS_TENSOR_CORES
  if (GROUP >= kWarpSize && fits_tensor_cores(&layer))
    return run_tensor_layer(&layer, is_last, rows, in, out);
#endif
  run_layer(&layer, is_last, rows, in, out);
}

/// The host defines RUN_LAYERS as a sequence of these.
#define RUN_LAYER(index, layer) run_layer_at(index, layer, network, rows, first, second);

/// `cells` is negative for the last stage, whose candidates are not suppressed.
KERNEL verify_candidates(__global const uchar* restrict upload, int scans, __global uint* words,
                         CandidateList input_list, int cells, CandidateList output_list,
                         __global const uchar* restrict planes, NetworkInfo runtime_info,
                         __global const LayerInfo* restrict layers, __global const int4* restrict rows,
                         ACTIVATIONS uint4* memory) {
  NetworkInfo network = runtime_info;  // On PoCL all work-items would change the one argument.
  FIX_NETWORK(network);
  ACTIVATIONS uint* first = (ACTIVATIONS uint*)memory;
#ifdef GLOBAL_ACTIVATIONS
  first += get_group_id(0) * (network.first_buffer_size + network.second_buffer_size);
#endif
  ACTIVATIONS uint* second = first + network.first_buffer_size;
  __local PatchState state;

  const uint count = words[input_list.count];
  for (uint i = get_group_id(0); i < count; i += get_num_groups(0)) {
    Candidate candidate = get_entries(words, input_list)[i];
    extract_patch(&candidate, network, get_scan(upload, scans, candidate.window), upload, planes, &state,
                  first);
    normalize_patch(network.patch_size, &state, first);
    RUN_LAYERS

    // The next patch is written only after a barrier.
    ACTIVATIONS const uint* outputs = network.layer_count % 2 == 0 ? first : second;
    const int logit = clamp((int)outputs[0], -8191, 8191);
    if (get_item_index() == 0 && logit >= network.threshold) {
      candidate.logit = logit + candidate.logit * network.score_carry / 16;
      candidate.x += compute_box_delta(candidate.width, outputs[1]);
      candidate.y += compute_box_delta(candidate.height, outputs[2]);
      candidate.width += compute_box_delta(candidate.width, outputs[3]);
      candidate.height += compute_box_delta(candidate.height, outputs[4]);
      add_candidate(words, output_list, &candidate);
      if (cells >= 0) {
        __global uint* cell = get_grid_cell(words, cells, upload, scans, &candidate);
        atomic_max(cell, compute_rank(&candidate));
        atomic_add(cell + 1, candidate.neighbor_count);
      }
    }
  }
}
