// What the kernels of a dense model share.

enum { kNeutralChroma = 0x40404040, kDenseBoxWords = sizeof(DenseBox) / sizeof(int) };

INLINE uint normalize_chroma_quad(uchar4 samples) {
  return as_uint((uchar4)((uchar)normalize_chroma(samples.x), (uchar)normalize_chroma(samples.y),
                          (uchar)normalize_chroma(samples.z), (uchar)normalize_chroma(samples.w)));
}

INLINE __global DenseCounts* get_counts(__global int* words, DenseLists lists) {
  return (__global DenseCounts*)(words + lists.counts);
}

INLINE __global DenseBox* get_proposal(__global int* words, DenseLists lists, int index) {
  return (__global DenseBox*)(words + lists.proposals + index * lists.proposal_size);
}

INLINE __global DenseBox* get_result(__global int* words, DenseLists lists, int index) {
  return (__global DenseBox*)(words + lists.results + index * lists.result_size);
}

INLINE __global int* get_keypoints(__global DenseBox* box) {
  return (__global int*)box + kDenseBoxWords;
}

INLINE __global const DenseSearchInfo* get_search_info(__global const uchar* upload, int searches,
                                                       int index) {
  return (__global const DenseSearchInfo*)(upload + searches) + index;
}
